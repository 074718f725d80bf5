<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.wayfennel:id/content" class="android.widget.FrameLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.wayfennel" content-desc="Map" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]" />
  <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,48][720,1132]">
   <node index="0" text="" resource-id="com.example.wayfennel:id/search" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,64][688,156]">
    <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,88][104,132]" />
    <node index="1" text="Search places" resource-id="" class="android.widget.EditText" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[124,64][572,156]" />
    <node index="2" text="" resource-id="" class="android.widget.ImageButton" package="com.example.wayfennel" content-desc="Voice search" checkable="false" checked="false" clickable="true" selected="false" bounds="[592,66][680,154]" />
   </node>
   <node index="1" text="" resource-id="com.example.wayfennel:id/kinds" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,180][688,244]">
    <node index="0" text="Cafés" resource-id="" class="android.widget.Button" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[32,180][193,244]" />
    <node index="1" text="Shops" resource-id="" class="android.widget.Button" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[209,180][376,244]" />
    <node index="2" text="Stations" resource-id="" class="android.widget.Button" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[392,180][583,244]" />
    <node index="3" text="Parking" resource-id="" class="android.widget.Button" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[599,180][720,244]" />
   </node>
   <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,268][688,364]">
    <node index="0" text="" resource-id="" class="android.widget.ImageButton" package="com.example.wayfennel" content-desc="Map layers" checkable="false" checked="false" clickable="true" selected="false" bounds="[592,268][688,364]" />
   </node>
  </node>
  <node index="2" text="" resource-id="com.example.wayfennel:id/locate" class="android.widget.ImageButton" package="com.example.wayfennel" content-desc="My location" checkable="false" checked="false" clickable="true" selected="false" bounds="[576,852][688,964]" />
  <node index="3" text="" resource-id="com.example.wayfennel:id/directions" class="android.widget.ImageButton" package="com.example.wayfennel" content-desc="Directions" checkable="false" checked="false" clickable="true" selected="false" bounds="[576,988][688,1100]" />
  <node index="4" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,1132][720,1280]">
   <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="true" bounds="[0,1132][240,1256]">
    <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[66,1149][174,1205]" />
    <node index="1" text="Explore" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[83,1209][157,1239]" />
   </node>
   <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[240,1132][480,1256]">
    <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[306,1149][414,1205]" />
    <node index="1" text="Tickets" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[324,1209][396,1239]" />
   </node>
   <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[480,1132][720,1256]">
    <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[546,1149][654,1205]" />
    <node index="1" text="Saved" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[570,1209][630,1239]" />
   </node>
  </node>
 </node>
</hierarchy>
