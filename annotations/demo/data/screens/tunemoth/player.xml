<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.tunemoth:id/content" class="android.widget.FrameLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,48][720,160]">
   <node index="0" text="" resource-id="" class="android.widget.ImageButton" package="com.example.tunemoth" content-desc="Minimise" checkable="false" checked="false" clickable="true" selected="false" bounds="[12,60][100,148]" />
   <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[100,69][620,139]">
    <node index="0" text="Playing from" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[100,69][620,101]" />
    <node index="1" text="Late drive" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[298,103][422,135]" />
   </node>
   <node index="2" text="" resource-id="" class="android.widget.ImageButton" package="com.example.tunemoth" content-desc="More" checkable="false" checked="false" clickable="true" selected="false" bounds="[620,60][708,148]" />
  </node>
  <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,160][720,1248]">
   <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.tunemoth" content-desc="Cover art" checkable="false" checked="false" clickable="false" selected="false" bounds="[56,176][664,784]" />
   <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[56,808][664,900]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[56,808][320,900]">
     <node index="0" text="Sodium Lights" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[56,808][320,862]" />
     <node index="1" text="Coast Road Sessions" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[56,862][320,900]" />
    </node>
    <node index="1" text="" resource-id="com.example.tunemoth:id/like" class="android.widget.ImageButton" package="com.example.tunemoth" content-desc="Like" checkable="false" checked="false" clickable="true" selected="false" bounds="[576,810][664,898]" />
   </node>
   <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[56,924][664,1016]">
    <node index="0" text="" resource-id="com.example.tunemoth:id/seek" class="android.widget.SeekBar" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[56,924][664,972]" />
    <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[56,984][664,1016]">
     <node index="0" text="1:27" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[56,984][102,1016]" />
     <node index="1" text="3:49" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[618,984][664,1016]" />
    </node>
   </node>
   <node index="3" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[56,1040][664,1172]">
    <node index="0" text="" resource-id="com.example.tunemoth:id/shuffle" class="android.widget.ImageButton" package="com.example.tunemoth" content-desc="Shuffle" checkable="false" checked="false" clickable="true" selected="false" bounds="[56,1062][144,1150]" />
    <node index="1" text="" resource-id="" class="android.widget.ImageButton" package="com.example.tunemoth" content-desc="Previous" checkable="false" checked="false" clickable="true" selected="false" bounds="[175,1062][263,1150]" />
    <node index="2" text="" resource-id="com.example.tunemoth:id/pause" class="android.widget.ImageButton" package="com.example.tunemoth" content-desc="Pause" checkable="false" checked="false" clickable="true" selected="false" bounds="[294,1040][426,1172]" />
    <node index="3" text="" resource-id="com.example.tunemoth:id/next" class="android.widget.ImageButton" package="com.example.tunemoth" content-desc="Next" checkable="false" checked="false" clickable="true" selected="false" bounds="[457,1062][545,1150]" />
    <node index="4" text="" resource-id="" class="android.widget.ImageButton" package="com.example.tunemoth" content-desc="Repeat" checkable="false" checked="false" clickable="true" selected="false" bounds="[576,1062][664,1150]" />
   </node>
  </node>
 </node>
</hierarchy>
