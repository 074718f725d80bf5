<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.postheron:id/content" class="android.widget.FrameLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,48][720,160]">
   <node index="0" text="" resource-id="" class="android.widget.ImageButton" package="com.example.postheron" content-desc="Back" checkable="false" checked="false" clickable="true" selected="false" bounds="[12,60][100,148]" />
   <node index="1" text="" resource-id="" class="android.widget.ImageView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[100,64][180,144]" />
   <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[180,66][620,142]">
    <node index="0" text="Hiking club" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[200,66][620,109]" />
    <node index="1" text="8 members" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[200,109][620,142]" />
   </node>
   <node index="3" text="" resource-id="com.example.postheron:id/call" class="android.widget.ImageButton" package="com.example.postheron" content-desc="Call" checkable="false" checked="false" clickable="true" selected="false" bounds="[620,60][708,148]" />
  </node>
  <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,162][720,1112]">
   <node index="0" text="Today" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,183][688,216]" />
   <node index="1" text="Is everyone still up for Saturday?" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,232][486,305]" />
   <node index="2" text="Yes! Which trail are we doing?" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[267,321][688,395]" />
   <node index="3" text="" resource-id="" class="android.widget.ImageView" package="com.example.postheron" content-desc="Photo" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,411][432,671]" />
   <node index="4" text="The lake loop, about 12 km. The forecast looks dry." resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,687][532,799]" />
   <node index="5" text="Perfect. I can drive, and I have three spare seats." resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[188,815][688,926]" />
   <node index="6" text="Great, meet at the station at 8?" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,942][466,1016]" />
   <node index="7" text="" resource-id="com.example.postheron:id/replies" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[257,1032][688,1096]">
    <node index="0" text="Sounds good" resource-id="" class="android.widget.Button" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[257,1032][462,1096]" />
    <node index="1" text="See you there" resource-id="" class="android.widget.Button" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[478,1032][688,1096]" />
   </node>
  </node>
  <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,1112][720,1248]">
   <node index="0" text="" resource-id="com.example.postheron:id/message" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,1134][572,1226]">
    <node index="0" text="Message" resource-id="" class="android.widget.EditText" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[60,1134][456,1226]" />
    <node index="1" text="" resource-id="com.example.postheron:id/photo" class="android.widget.ImageButton" package="com.example.postheron" content-desc="Add a photo" checkable="false" checked="false" clickable="true" selected="false" bounds="[476,1136][564,1224]" />
   </node>
   <node index="1" text="" resource-id="com.example.postheron:id/send" class="android.widget.ImageButton" package="com.example.postheron" content-desc="Send" checkable="false" checked="false" clickable="true" selected="false" bounds="[592,1132][688,1228]" />
  </node>
 </node>
</hierarchy>
