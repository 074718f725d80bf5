<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.tunemoth:id/content" class="android.widget.FrameLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,48][720,1132]">
   <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,76][688,168]">
    <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,100][104,144]" />
    <node index="1" text="Songs, albums, podcasts" resource-id="com.example.tunemoth:id/query" class="android.widget.EditText" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[124,76][572,168]" />
    <node index="2" text="" resource-id="com.example.tunemoth:id/voice" class="android.widget.ImageButton" package="com.example.tunemoth" content-desc="Voice search" checkable="false" checked="false" clickable="true" selected="false" bounds="[592,78][680,166]" />
   </node>
   <node index="1" text="Recent searches" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,192][688,235]" />
   <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,259][688,323]">
    <node index="0" text="piano covers" resource-id="" class="android.widget.Button" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[32,259][275,323]" />
    <node index="1" text="sleep" resource-id="" class="android.widget.Button" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[291,259][447,323]" />
    <node index="2" text="80s synth" resource-id="" class="android.widget.Button" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[463,259][670,323]" />
   </node>
   <node index="3" text="Browse by genre" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,347][688,390]" />
   <node index="4" text="" resource-id="com.example.tunemoth:id/genres" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,414][688,1130]">
    <node index="0" text="Pop" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[32,414][350,578]" />
    <node index="1" text="Jazz" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[370,414][688,578]" />
    <node index="2" text="Rock" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[32,598][350,762]" />
    <node index="3" text="Electronic" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[370,598][688,762]" />
    <node index="4" text="Classical" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[32,782][350,946]" />
    <node index="5" text="Hip hop" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[370,782][688,946]" />
    <node index="6" text="Folk" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[32,966][350,1130]" />
    <node index="7" text="Ambient" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[370,966][688,1130]" />
   </node>
  </node>
  <node index="1" text="" resource-id="com.example.tunemoth:id/navigation" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,1132][720,1280]">
   <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,1132][240,1256]">
    <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[66,1149][174,1205]" />
    <node index="1" text="Home" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[90,1209][150,1239]" />
   </node>
   <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="true" selected="true" bounds="[240,1132][480,1256]">
    <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[306,1149][414,1205]" />
    <node index="1" text="Search" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[326,1209][394,1239]" />
   </node>
   <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[480,1132][720,1256]">
    <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[546,1149][654,1205]" />
    <node index="1" text="Library" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[566,1209][634,1239]" />
   </node>
  </node>
 </node>
</hierarchy>
