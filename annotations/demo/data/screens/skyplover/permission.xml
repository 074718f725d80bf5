<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.skyplover:id/content" class="android.widget.FrameLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[52,294][668,1002]">
   <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,338][624,402]" />
   <node index="1" text="Allow Skyplover to use this device's location?" resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,430][624,538]" />
   <node index="2" text="Your location is used to show the local forecast and storm warnings." resource-id="" class="android.widget.TextView" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,566][624,642]" />
   <node index="3" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,670][624,958]">
    <node index="0" text="While using the app" resource-id="com.example.skyplover:id/allow" class="android.widget.Button" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[96,670][624,758]" />
    <node index="1" text="Only this time" resource-id="com.example.skyplover:id/once" class="android.widget.Button" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[96,770][624,858]" />
    <node index="2" text="Don't allow" resource-id="com.example.skyplover:id/deny" class="android.widget.Button" package="com.example.skyplover" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[96,870][624,958]" />
   </node>
  </node>
 </node>
</hierarchy>
