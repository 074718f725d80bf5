<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.wayfennel:id/content" class="android.widget.FrameLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.wayfennel" content-desc="Map of the route" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]" />
  <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,326]">
   <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,64][720,240]">
    <node index="0" text="" resource-id="" class="android.widget.ImageButton" package="com.example.wayfennel" content-desc="Back" checkable="false" checked="false" clickable="true" selected="false" bounds="[8,108][96,196]" />
    <node index="1" text="" resource-id="com.example.wayfennel:id/places" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[104,64][616,240]">
     <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[104,64][616,144]">
      <node index="0" text="Your location" resource-id="" class="android.widget.EditText" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[134,84][602,124]" />
     </node>
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[104,160][616,240]">
      <node index="0" text="Old Town Museum" resource-id="" class="android.widget.EditText" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[134,180][602,220]" />
     </node>
    </node>
    <node index="2" text="" resource-id="com.example.wayfennel:id/swap" class="android.widget.ImageButton" package="com.example.wayfennel" content-desc="Swap" checkable="false" checked="false" clickable="true" selected="false" bounds="[624,108][712,196]" />
   </node>
   <node index="1" text="" resource-id="com.example.wayfennel:id/modes" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,240][720,326]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,240][180,324]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,264][68,300]" />
     <node index="1" text="6 min" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[78,263][148,301]" />
    </node>
    <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[180,240][360,324]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[204,264][240,300]" />
     <node index="1" text="11 min" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[250,263][336,301]" />
    </node>
    <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="true" bounds="[360,240][540,324]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[384,264][420,300]" />
     <node index="1" text="14 min" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[430,263][516,301]" />
    </node>
    <node index="3" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[540,240][720,324]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[572,264][608,300]" />
     <node index="1" text="5 min" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[618,263][688,301]" />
    </node>
   </node>
  </node>
  <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,988][720,1280]">
   <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,1024][688,1116]">
    <node index="0" text="14 min (1.1 km)" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,1024][688,1078]" />
    <node index="1" text="Via Market Street · Mostly flat" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,1078][688,1116]" />
   </node>
   <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,1140][688,1228]">
    <node index="0" text="Start" resource-id="com.example.wayfennel:id/start" class="android.widget.Button" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[32,1140][233,1228]" />
    <node index="1" text="Steps" resource-id="com.example.wayfennel:id/steps" class="android.widget.Button" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[253,1140][465,1228]" />
   </node>
  </node>
 </node>
</hierarchy>
