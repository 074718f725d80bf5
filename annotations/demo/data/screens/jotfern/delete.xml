<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.jotfern:id/content" class="android.widget.FrameLayout" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[52,423][668,873]">
   <node index="0" text="Delete this note?" resource-id="" class="android.widget.TextView" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,467][624,521]" />
   <node index="1" text="“Weekend trip” will stay in the trash for 30 days and then be removed from all your devices." resource-id="" class="android.widget.TextView" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,549][624,663]" />
   <node index="2" text="" resource-id="com.example.jotfern:id/remember" class="android.widget.LinearLayout" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,691][624,729]">
    <node index="0" text="" resource-id="" class="android.widget.CheckBox" package="com.example.jotfern" content-desc="" checkable="true" checked="false" clickable="true" selected="false" bounds="[96,692][132,728]" />
    <node index="1" text="Don't ask again" resource-id="" class="android.widget.TextView" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[152,691][341,729]" />
   </node>
   <node index="3" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,757][624,845]">
    <node index="0" text="Cancel" resource-id="com.example.jotfern:id/cancel" class="android.widget.Button" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[318,757][444,845]" />
    <node index="1" text="Delete" resource-id="com.example.jotfern:id/confirm" class="android.widget.Button" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[464,757][624,845]" />
   </node>
  </node>
 </node>
</hierarchy>
