<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.skyplover:id/content" class="android.widget.FrameLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,48][720,160]">
   <node index="0" text="" resource-id="com.example.skyplover:id/back" class="android.widget.ImageButton" package="com.example.skyplover" content-desc="Back" checkable="false" checked="false" clickable="true" selected="false" bounds="[12,60][100,148]" />
   <node index="1" text="Next 7 days" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[100,77][620,131]" />
   <node index="2" text="" resource-id="com.example.skyplover:id/share" class="android.widget.ImageButton" package="com.example.skyplover" content-desc="Share" checkable="false" checked="false" clickable="true" selected="false" bounds="[620,60][708,148]" />
  </node>
  <node index="1" text="" resource-id="com.example.skyplover:id/measures" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,160][720,246]">
   <node index="0" text="Temperature" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="true" selected="true" bounds="[0,160][240,244]" />
   <node index="1" text="Rain" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[240,160][480,244]" />
   <node index="2" text="Wind" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[480,160][720,244]" />
  </node>
  <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,246][720,1248]">
   <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.skyplover" content-desc="Temperature chart" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,246][720,526]" />
   <node index="1" text="" resource-id="com.example.skyplover:id/days" class="android.widget.ListView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,526][720,1215]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,526][720,623]">
     <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,556][252,593]">
      <node index="0" text="Today" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,558][107,590]" />
     </node>
     <node index="1" text="" resource-id="" class="android.widget.ImageView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[280,542][340,607]" />
     <node index="2" text="14°" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[368,556][410,593]" />
     <node index="3" text="" resource-id="" class="android.widget.ImageView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[438,568][618,580]" />
     <node index="4" text="23°" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[646,556][688,593]" />
    </node>
    <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,623][720,722]">
     <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,654][252,692]">
      <node index="0" text="Wednesday" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,654][252,692]" />
     </node>
     <node index="1" text="" resource-id="" class="android.widget.ImageView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[280,641][340,706]" />
     <node index="2" text="13°" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[368,654][410,692]" />
     <node index="3" text="" resource-id="" class="android.widget.ImageView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[438,667][558,679]" />
     <node index="4" text="19°" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[646,654][688,692]" />
    </node>
    <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,722][720,820]">
     <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,753][252,791]">
      <node index="0" text="Thursday" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,753][252,791]" />
     </node>
     <node index="1" text="" resource-id="" class="android.widget.ImageView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[280,740][340,804]" />
     <node index="2" text="12°" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[368,753][410,791]" />
     <node index="3" text="" resource-id="" class="android.widget.ImageView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[438,766][542,778]" />
     <node index="4" text="18°" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[646,753][688,791]" />
    </node>
    <node index="3" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,820][720,919]">
     <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,852][252,890]">
      <node index="0" text="Friday" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,852][252,890]" />
     </node>
     <node index="1" text="" resource-id="" class="android.widget.ImageView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[280,838][340,903]" />
     <node index="2" text="13°" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[368,852][410,890]" />
     <node index="3" text="" resource-id="" class="android.widget.ImageView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[438,865][586,877]" />
     <node index="4" text="21°" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[646,852][688,890]" />
    </node>
    <node index="4" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,919][720,1018]">
     <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,951][252,988]">
      <node index="0" text="Saturday" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,951][252,988]" />
     </node>
     <node index="1" text="" resource-id="" class="android.widget.ImageView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[280,937][340,1002]" />
     <node index="2" text="15°" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[368,951][410,988]" />
     <node index="3" text="" resource-id="" class="android.widget.ImageView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[462,964][618,976]" />
     <node index="4" text="24°" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[646,951][688,988]" />
    </node>
    <node index="5" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,1018][720,1117]">
     <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,1049][252,1087]">
      <node index="0" text="Sunday" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,1049][252,1087]" />
     </node>
     <node index="1" text="" resource-id="" class="android.widget.ImageView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[280,1036][340,1101]" />
     <node index="2" text="17°" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[368,1049][410,1087]" />
     <node index="3" text="" resource-id="" class="android.widget.ImageView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[486,1062][618,1074]" />
     <node index="4" text="26°" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[646,1049][688,1087]" />
    </node>
    <node index="6" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,1117][720,1215]">
     <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,1148][252,1186]">
      <node index="0" text="Monday" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,1148][252,1186]" />
     </node>
     <node index="1" text="" resource-id="" class="android.widget.ImageView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[280,1135][340,1199]" />
     <node index="2" text="15°" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[368,1148][410,1186]" />
     <node index="3" text="" resource-id="" class="android.widget.ImageView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[460,1161][596,1173]" />
     <node index="4" text="22°" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[646,1148][688,1186]" />
    </node>
   </node>
  </node>
 </node>
</hierarchy>
