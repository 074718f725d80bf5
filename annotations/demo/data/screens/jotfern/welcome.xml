<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.jotfern:id/content" class="android.widget.FrameLayout" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,48][720,160]">
   <node index="0" text="Skip" resource-id="com.example.jotfern:id/skip" class="android.widget.Button" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[614,60][708,148]" />
  </node>
  <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,160][720,1024]">
   <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.jotfern" content-desc="Notes" checkable="false" checked="false" clickable="false" selected="false" bounds="[120,233][600,693]" />
   <node index="1" text="Catch every thought" resource-id="" class="android.widget.TextView" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[109,725][611,792]" />
   <node index="2" text="Write notes, make checklists and find them again in seconds, even offline." resource-id="" class="android.widget.TextView" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[64,824][656,899]" />
   <node index="3" text="" resource-id="" class="android.widget.ImageView" package="com.example.jotfern" content-desc="Page 1 of 3" checkable="false" checked="false" clickable="false" selected="false" bounds="[304,931][416,951]" />
  </node>
  <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,1024][720,1248]">
   <node index="0" text="Get started" resource-id="com.example.jotfern:id/start" class="android.widget.Button" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[64,1044][656,1132]" />
   <node index="1" text="Sign in" resource-id="com.example.jotfern:id/sign_in" class="android.widget.Button" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[64,1140][656,1228]" />
  </node>
 </node>
</hierarchy>
