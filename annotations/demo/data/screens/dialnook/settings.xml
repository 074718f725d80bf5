<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.dialnook:id/content" class="android.widget.FrameLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,48][720,1248]">
   <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,48][720,299]">
    <node index="0" text="Settings" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,100][688,167]" />
    <node index="1" text="" resource-id="com.example.dialnook:id/search" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,191][688,283]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,215][104,259]" />
     <node index="1" text="Search settings" resource-id="" class="android.widget.EditText" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[124,191][680,283]" />
    </node>
   </node>
   <node index="1" text="" resource-id="" class="android.widget.ListView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,299][720,1195]">
    <node index="0" text="" resource-id="com.example.dialnook:id/network" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,299][720,411]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,315][112,395]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,319][688,392]">
      <node index="0" text="Network" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,319][688,359]" />
      <node index="1" text="Wi-Fi, mobile data, hotspot" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,359][688,392]" />
     </node>
    </node>
    <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,411][720,523]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,427][112,507]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,431][688,504]">
      <node index="0" text="Notifications" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,431][688,471]" />
      <node index="1" text="History, conversations" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,471][688,504]" />
     </node>
    </node>
    <node index="2" text="" resource-id="com.example.dialnook:id/sound" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,523][720,635]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,539][112,619]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,543][688,616]">
      <node index="0" text="Sound" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,543][688,583]" />
      <node index="1" text="Volume, vibration, ringtone" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,583][688,616]" />
     </node>
    </node>
    <node index="3" text="" resource-id="com.example.dialnook:id/display" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,635][720,747]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,651][112,731]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,655][688,728]">
      <node index="0" text="Display" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,655][688,695]" />
      <node index="1" text="Brightness, dark theme, text size" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,695][688,728]" />
     </node>
    </node>
    <node index="4" text="" resource-id="com.example.dialnook:id/battery" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,747][720,859]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,763][112,843]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,767][688,840]">
      <node index="0" text="Battery" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,767][688,807]" />
      <node index="1" text="92%, about 1 day left" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,807][688,840]" />
     </node>
    </node>
    <node index="5" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,859][720,971]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,875][112,955]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,879][688,952]">
      <node index="0" text="Alarms" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,879][688,919]" />
      <node index="1" text="Next: tomorrow at 6:45" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,919][688,952]" />
     </node>
    </node>
    <node index="6" text="" resource-id="com.example.dialnook:id/security" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,971][720,1083]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,987][112,1067]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,991][688,1064]">
      <node index="0" text="Security" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,991][688,1031]" />
      <node index="1" text="Screen lock, fingerprint" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,1031][688,1064]" />
     </node>
    </node>
    <node index="7" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,1083][720,1195]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,1099][112,1179]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,1103][688,1176]">
      <node index="0" text="Accounts" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,1103][688,1143]" />
      <node index="1" text="Sync and backup" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,1143][688,1176]" />
     </node>
    </node>
   </node>
  </node>
 </node>
</hierarchy>
