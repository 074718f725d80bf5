<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.skyplover:id/content" class="android.widget.FrameLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,48][720,160]">
   <node index="0" text="" resource-id="com.example.skyplover:id/menu" class="android.widget.ImageButton" package="com.example.skyplover" content-desc="Places" checkable="false" checked="false" clickable="true" selected="false" bounds="[12,60][100,148]" />
   <node index="1" text="Saltmere" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[100,77][620,131]" />
   <node index="2" text="" resource-id="com.example.skyplover:id/search" class="android.widget.ImageButton" package="com.example.skyplover" content-desc="Search" checkable="false" checked="false" clickable="true" selected="false" bounds="[620,60][708,148]" />
  </node>
  <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,160][720,1120]">
   <node index="0" text="" resource-id="com.example.skyplover:id/now" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,176][688,528]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[74,216][323,476]">
     <node index="0" text="21°" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[74,216][323,401]" />
     <node index="1" text="Partly cloudy" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[74,401][323,444]" />
     <node index="2" text="High 23° · Low 14°" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[74,444][323,476]" />
    </node>
    <node index="1" text="" resource-id="" class="android.widget.ImageView" package="com.example.skyplover" content-desc="Partly cloudy" checkable="false" checked="false" clickable="false" selected="false" bounds="[406,217][646,476]" />
   </node>
   <node index="1" text="" resource-id="com.example.skyplover:id/hours" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,552][688,743]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,580][120,715]">
     <node index="0" text="Now" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,580][120,613]" />
     <node index="1" text="" resource-id="" class="android.widget.ImageView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,613][120,678]" />
     <node index="2" text="21°" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[69,680][111,712]" />
    </node>
    <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[168,580][228,715]">
     <node index="0" text="2 PM" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[168,580][228,613]" />
     <node index="1" text="" resource-id="" class="android.widget.ImageView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[168,613][228,678]" />
     <node index="2" text="23°" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[177,680][219,712]" />
    </node>
    <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[276,580][336,715]">
     <node index="0" text="3 PM" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[276,580][336,613]" />
     <node index="1" text="" resource-id="" class="android.widget.ImageView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[276,613][336,678]" />
     <node index="2" text="23°" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[285,680][327,712]" />
    </node>
    <node index="3" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[384,580][444,715]">
     <node index="0" text="4 PM" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[384,580][444,613]" />
     <node index="1" text="" resource-id="" class="android.widget.ImageView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[384,613][444,678]" />
     <node index="2" text="22°" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[393,680][435,712]" />
    </node>
    <node index="4" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[492,580][552,715]">
     <node index="0" text="5 PM" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[492,580][552,613]" />
     <node index="1" text="" resource-id="" class="android.widget.ImageView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[492,613][552,678]" />
     <node index="2" text="19°" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[501,680][543,712]" />
    </node>
    <node index="5" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[600,580][660,715]">
     <node index="0" text="6 PM" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[600,580][660,613]" />
     <node index="1" text="" resource-id="" class="android.widget.ImageView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[600,613][660,678]" />
     <node index="2" text="17°" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[609,680][651,712]" />
    </node>
   </node>
   <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,767][688,1050]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,767][350,899]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,811][104,855]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[124,795][243,871]">
      <node index="0" text="Wind" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[124,795][243,828]" />
      <node index="1" text="14 km/h" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[124,828][243,871]" />
     </node>
    </node>
    <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[370,767][688,899]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[398,811][442,855]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[462,795][558,871]">
      <node index="0" text="Humidity" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[462,795][558,828]" />
      <node index="1" text="62%" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[462,828][558,871]" />
     </node>
    </node>
    <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,919][350,1050]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,963][104,1007]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[124,947][294,1022]">
      <node index="0" text="UV index" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[124,947][294,979]" />
      <node index="1" text="5, moderate" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[124,979][294,1022]" />
     </node>
    </node>
    <node index="3" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[370,919][688,1050]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[398,963][442,1007]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[462,947][582,1022]">
      <node index="0" text="Sunset" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[462,947][582,979]" />
      <node index="1" text="8:54 PM" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[462,979][582,1022]" />
     </node>
    </node>
   </node>
  </node>
  <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,1120][720,1248]">
   <node index="0" text="7-day forecast" resource-id="com.example.skyplover:id/week" class="android.widget.Button" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[32,1140][688,1228]" />
  </node>
 </node>
</hierarchy>
