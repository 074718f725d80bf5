<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.dialnook:id/content" class="android.widget.FrameLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,48][720,160]">
   <node index="0" text="" resource-id="com.example.dialnook:id/back" class="android.widget.ImageButton" package="com.example.dialnook" content-desc="Back" checkable="false" checked="false" clickable="true" selected="false" bounds="[12,60][100,148]" />
   <node index="1" text="Wi-Fi" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[100,77][708,131]" />
  </node>
  <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,160][720,1248]">
   <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,172][688,304]">
    <node index="0" text="Use Wi-Fi" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[72,216][207,260]" />
    <node index="1" text="" resource-id="com.example.dialnook:id/power" class="android.widget.Switch" package="com.example.dialnook" content-desc="" checkable="true" checked="true" clickable="true" selected="false" bounds="[556,212][648,264]" />
   </node>
   <node index="1" text="Connected" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,316][720,383]" />
   <node index="2" text="" resource-id="" class="android.widget.ListView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,383][720,503]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,383][720,503]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,421][76,465]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[104,407][572,480]">
      <node index="0" text="Home upstairs" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[104,407][572,447]" />
      <node index="1" text="Excellent signal" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[104,447][572,480]" />
     </node>
     <node index="2" text="" resource-id="" class="android.widget.ImageButton" package="com.example.dialnook" content-desc="Network details" checkable="false" checked="false" clickable="true" selected="false" bounds="[600,399][688,487]" />
    </node>
   </node>
   <node index="3" text="Available networks" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,503][720,570]" />
   <node index="4" text="" resource-id="com.example.dialnook:id/networks" class="android.widget.ListView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,570][720,1068]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,570][720,675]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,601][76,645]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[104,586][616,659]">
      <node index="0" text="Home downstairs" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[104,586][616,627]" />
      <node index="1" text="Saved" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[104,627][616,659]" />
     </node>
     <node index="2" text="" resource-id="" class="android.widget.ImageView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[644,601][688,645]" />
    </node>
    <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,675][720,780]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,706][76,750]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[104,691][688,764]">
      <node index="0" text="Station café guest" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[104,691][688,732]" />
      <node index="1" text="Open network" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[104,732][688,764]" />
     </node>
    </node>
    <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,780][720,876]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,806][76,850]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[104,808][616,848]">
      <node index="0" text="Flat 4B" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[104,808][616,848]" />
     </node>
     <node index="2" text="" resource-id="" class="android.widget.ImageView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[644,806][688,850]" />
    </node>
    <node index="3" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,876][720,972]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,902][76,946]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[104,904][616,944]">
      <node index="0" text="Printer-7F21" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[104,904][616,944]" />
     </node>
     <node index="2" text="" resource-id="" class="android.widget.ImageView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[644,902][688,946]" />
    </node>
    <node index="4" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,972][720,1068]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,998][76,1042]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[104,1000][688,1040]">
      <node index="0" text="Library public" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[104,1000][688,1040]" />
     </node>
    </node>
   </node>
   <node index="5" text="" resource-id="" class="android.widget.ListView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,1070][720,1166]">
    <node index="0" text="" resource-id="com.example.dialnook:id/add" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,1070][720,1166]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,1096][76,1140]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[104,1099][688,1137]">
      <node index="0" text="Add network" resource-id="" class="android.widget.TextView" package="com.example.dialnook" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[104,1101][262,1133]" />
     </node>
    </node>
   </node>
  </node>
 </node>
</hierarchy>
