<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.jotfern:id/content" class="android.widget.FrameLayout" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,48][720,160]">
   <node index="0" text="" resource-id="com.example.jotfern:id/menu" class="android.widget.ImageButton" package="com.example.jotfern" content-desc="Open menu" checkable="false" checked="false" clickable="true" selected="false" bounds="[12,60][100,148]" />
   <node index="1" text="All notes" resource-id="" class="android.widget.TextView" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[100,77][620,131]" />
   <node index="2" text="" resource-id="com.example.jotfern:id/search" class="android.widget.ImageButton" package="com.example.jotfern" content-desc="Search" checkable="false" checked="false" clickable="true" selected="false" bounds="[620,60][708,148]" />
  </node>
  <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,160][720,1248]">
   <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,160][688,224]">
    <node index="0" text="All" resource-id="" class="android.widget.Button" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="true" selected="true" bounds="[32,160][120,224]" />
    <node index="1" text="Work" resource-id="" class="android.widget.Button" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[136,160][248,224]" />
    <node index="2" text="Home" resource-id="" class="android.widget.Button" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[264,160][386,224]" />
    <node index="3" text="Ideas" resource-id="" class="android.widget.Button" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[402,160][517,224]" />
    <node index="4" text="Travel" resource-id="" class="android.widget.Button" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[533,160][656,224]" />
   </node>
   <node index="1" text="" resource-id="com.example.jotfern:id/cards" class="android.widget.LinearLayout" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,248][688,1112]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,248][350,1071]">
     <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[32,248][350,509]">
      <node index="0" text="Weekend trip" resource-id="" class="android.widget.TextView" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,276][322,319]" />
      <node index="1" text="Train leaves at 9:10. Check in after 3 and ask about bike hire." resource-id="" class="android.widget.TextView" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,331][322,436]" />
      <node index="2" text="Today" resource-id="" class="android.widget.TextView" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,448][322,481]" />
     </node>
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[32,529][350,825]">
      <node index="0" text="Team meeting" resource-id="" class="android.widget.TextView" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,557][322,600]" />
      <node index="1" text="Move the launch to July. Draft the survey. Book a bigger room for the demo." resource-id="" class="android.widget.TextView" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,612][322,752]" />
      <node index="2" text="Monday" resource-id="" class="android.widget.TextView" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,764][322,797]" />
     </node>
     <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[32,845][350,1071]">
      <node index="0" text="Gift ideas" resource-id="" class="android.widget.TextView" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,873][322,916]" />
      <node index="1" text="Teapot, star map, pottery class" resource-id="" class="android.widget.TextView" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,928][322,998]" />
      <node index="2" text="28 May" resource-id="" class="android.widget.TextView" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,1010][322,1043]" />
     </node>
    </node>
    <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[370,248][688,1112]">
     <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[370,248][688,621]">
      <node index="0" text="Balcony garden" resource-id="" class="android.widget.TextView" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[398,276][660,319]" />
      <node index="1" text="" resource-id="" class="android.widget.ImageView" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[398,331][660,466]" />
      <node index="2" text="Sow basil and repot the mint." resource-id="" class="android.widget.TextView" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[398,478][660,548]" />
      <node index="3" text="Yesterday" resource-id="" class="android.widget.TextView" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[398,560][660,593]" />
     </node>
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[370,641][688,902]">
      <node index="0" text="Paint colours" resource-id="" class="android.widget.TextView" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[398,669][660,712]" />
      <node index="1" text="Sage for the hall, warm white for the kitchen." resource-id="" class="android.widget.TextView" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[398,724][660,829]" />
      <node index="2" text="1 June" resource-id="" class="android.widget.TextView" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[398,841][660,874]" />
     </node>
     <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[370,922][688,1112]">
      <node index="0" text="Bike service" resource-id="" class="android.widget.TextView" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[398,950][660,993]" />
      <node index="1" text="New brake pads" resource-id="" class="android.widget.TextView" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[398,1005][660,1040]" />
      <node index="2" text="20 May" resource-id="" class="android.widget.TextView" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[398,1052][660,1084]" />
     </node>
    </node>
   </node>
  </node>
  <node index="2" text="" resource-id="com.example.jotfern:id/new" class="android.widget.ImageButton" package="com.example.jotfern" content-desc="New note" checkable="false" checked="false" clickable="true" selected="false" bounds="[576,1104][688,1216]" />
 </node>
</hierarchy>
