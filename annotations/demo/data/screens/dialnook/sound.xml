<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.dialnook:id/content" class="android.widget.FrameLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,160]">
   <node index="0" text="" resource-id="com.example.dialnook:id/back" class="android.widget.ImageButton" package="com.example.dialnook" content-desc="Back" checkable="false" checked="false" clickable="true" selected="false" bounds="[12,60][100,148]" />
   <node index="1" text="Sound" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[100,77][708,131]" />
  </node>
  <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,160][720,1248]">
   <node index="0" text="Volume" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,160][720,227]" />
   <node index="1" text="" resource-id="com.example.dialnook:id/volumes" class="android.widget.ListView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,227][720,616]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,227][720,357]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,270][76,314]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[104,243][688,341]">
      <node index="0" text="Media" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[104,243][688,281]" />
      <node index="1" text="" resource-id="" class="android.widget.SeekBar" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[104,281][688,329]" />
     </node>
    </node>
    <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,357][720,486]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,399][76,443]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[104,373][688,470]">
      <node index="0" text="Ring" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[104,373][688,410]" />
      <node index="1" text="" resource-id="" class="android.widget.SeekBar" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[104,410][688,458]" />
     </node>
    </node>
    <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,486][720,616]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,529][76,573]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[104,502][688,600]">
      <node index="0" text="Alarm" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[104,502][688,540]" />
      <node index="1" text="" resource-id="" class="android.widget.SeekBar" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[104,540][688,588]" />
     </node>
    </node>
   </node>
   <node index="2" text="Calls and alerts" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,618][720,685]" />
   <node index="3" text="" resource-id="" class="android.widget.ListView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,685][720,1200]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,685][720,790]">
     <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,701][568,774]">
      <node index="0" text="Do not disturb" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,701][568,741]" />
      <node index="1" text="Silence calls and notifications" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,741][568,774]" />
     </node>
     <node index="1" text="" resource-id="com.example.dialnook:id/quiet" class="android.widget.Switch" package="com.example.dialnook" content-desc="" checkable="true" checked="false" clickable="true" selected="false" bounds="[596,711][688,763]" />
    </node>
    <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,790][720,895]">
     <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,806][568,879]">
      <node index="0" text="Vibrate for calls" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,806][568,846]" />
      <node index="1" text="Also when the ringer is on" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,846][568,879]" />
     </node>
     <node index="1" text="" resource-id="" class="android.widget.Switch" package="com.example.dialnook" content-desc="" checkable="true" checked="true" clickable="true" selected="false" bounds="[596,816][688,868]" />
    </node>
    <node index="2" text="" resource-id="com.example.dialnook:id/ringtone" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,895][720,1000]">
     <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,911][616,984]">
      <node index="0" text="Ringtone" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,911][616,951]" />
      <node index="1" text="Morning marimba" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,951][616,984]" />
     </node>
     <node index="1" text="" resource-id="" class="android.widget.ImageView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[644,925][688,969]" />
    </node>
    <node index="3" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,1000][720,1104]">
     <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,1016][616,1088]">
      <node index="0" text="Notification sound" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,1016][616,1056]" />
      <node index="1" text="Pebble" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,1056][616,1088]" />
     </node>
     <node index="1" text="" resource-id="" class="android.widget.ImageView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[644,1030][688,1074]" />
    </node>
    <node index="4" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,1104][720,1200]">
     <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,1132][568,1173]">
      <node index="0" text="Touch sounds" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,1132][568,1173]" />
     </node>
     <node index="1" text="" resource-id="" class="android.widget.Switch" package="com.example.dialnook" content-desc="" checkable="true" checked="false" clickable="true" selected="false" bounds="[596,1126][688,1178]" />
    </node>
   </node>
  </node>
 </node>
</hierarchy>
