<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.wayfennel:id/content" class="android.widget.FrameLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,160]">
   <node index="0" text="" resource-id="" class="android.widget.ImageButton" package="com.example.wayfennel" content-desc="Back" checkable="false" checked="false" clickable="true" selected="false" bounds="[12,60][100,148]" />
   <node index="1" text="Train tickets" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[100,77][708,131]" />
  </node>
  <node index="1" text="" resource-id="com.example.wayfennel:id/trip" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,160][720,246]">
   <node index="0" text="One way" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="true" bounds="[0,160][360,244]" />
   <node index="1" text="Return" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[360,160][720,244]" />
  </node>
  <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,246][720,1248]">
   <node index="0" text="" resource-id="com.example.wayfennel:id/stations" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,290][688,534]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,290][688,394]">
     <node index="0" text="From" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[54,274][126,306]" />
     <node index="1" text="" resource-id="" class="android.widget.ImageView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[62,320][106,364]" />
     <node index="2" text="Alder Park Central" resource-id="" class="android.widget.EditText" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[126,322][674,362]" />
    </node>
    <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,430][688,534]">
     <node index="0" text="To" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[54,414][97,446]" />
     <node index="1" text="" resource-id="" class="android.widget.ImageView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[62,460][106,504]" />
     <node index="2" text="Saltmere Harbour" resource-id="" class="android.widget.EditText" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[126,462][674,502]" />
    </node>
   </node>
   <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,570][688,674]">
    <node index="0" text="" resource-id="com.example.wayfennel:id/date" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,570][350,674]">
     <node index="0" text="Date" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[54,554][119,586]" />
     <node index="1" text="" resource-id="" class="android.widget.ImageView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[62,600][106,644]" />
     <node index="2" text="Fri, 12 Jun" resource-id="" class="android.widget.EditText" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[126,602][336,642]" />
    </node>
    <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[370,570][688,674]">
     <node index="0" text="Passengers" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[392,554][534,586]" />
     <node index="1" text="" resource-id="" class="android.widget.ImageView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[400,600][444,644]" />
     <node index="2" text="2 adults" resource-id="" class="android.widget.EditText" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[464,602][674,642]" />
    </node>
   </node>
   <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,710][688,762]">
    <node index="0" text="Direct trains only" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,716][255,756]" />
    <node index="1" text="" resource-id="" class="android.widget.Switch" package="com.example.wayfennel" content-desc="" checkable="true" checked="true" clickable="true" selected="false" bounds="[596,710][688,762]" />
   </node>
   <node index="3" text="Find trains" resource-id="com.example.wayfennel:id/find" class="android.widget.Button" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[32,798][688,886]" />
   <node index="4" text="Recent searches" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,922][688,965]" />
   <node index="5" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,1001][688,1127]">
    <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,1042][104,1086]" />
    <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[124,1029][596,1099]">
     <node index="0" text="Old Town to Airport" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[124,1029][596,1067]" />
     <node index="1" text="1 adult · One way" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[124,1067][596,1099]" />
    </node>
    <node index="2" text="" resource-id="" class="android.widget.ImageView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[616,1042][660,1086]" />
   </node>
  </node>
 </node>
</hierarchy>
