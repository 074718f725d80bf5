<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.tunemoth:id/content" class="android.widget.FrameLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,48][720,160]">
   <node index="0" text="Your library" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[12,77][620,131]" />
   <node index="1" text="" resource-id="com.example.tunemoth:id/new" class="android.widget.ImageButton" package="com.example.tunemoth" content-desc="New playlist" checkable="false" checked="false" clickable="true" selected="false" bounds="[620,60][708,148]" />
  </node>
  <node index="1" text="" resource-id="com.example.tunemoth:id/kinds" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,160][720,246]">
   <node index="0" text="Playlists" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="true" selected="true" bounds="[0,160][240,244]" />
   <node index="1" text="Albums" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[240,160][480,244]" />
   <node index="2" text="Podcasts" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[480,160][720,244]" />
  </node>
  <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,246][720,996]">
   <node index="0" text="" resource-id="com.example.tunemoth:id/playlists" class="android.widget.ListView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,246][720,990]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,246][720,370]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,262][124,354]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[152,272][616,344]">
      <node index="0" text="Late drive" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[152,272][616,312]" />
      <node index="1" text="24 songs" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[152,312][616,344]" />
     </node>
     <node index="2" text="" resource-id="" class="android.widget.ImageView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[644,286][688,330]" />
    </node>
    <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,370][720,494]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,386][124,478]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[152,396][616,468]">
      <node index="0" text="Deep focus" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[152,396][616,436]" />
      <node index="1" text="61 songs · Downloaded" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[152,436][616,468]" />
     </node>
     <node index="2" text="" resource-id="" class="android.widget.ImageView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[644,410][688,454]" />
    </node>
    <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,494][720,618]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,510][124,602]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[152,520][616,592]">
      <node index="0" text="Kitchen disco" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[152,520][616,560]" />
      <node index="1" text="38 songs" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[152,560][616,592]" />
     </node>
     <node index="2" text="" resource-id="" class="android.widget.ImageView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[644,534][688,578]" />
    </node>
    <node index="3" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,618][720,742]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,634][124,726]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[152,644][616,716]">
      <node index="0" text="Sunday morning" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[152,644][616,684]" />
      <node index="1" text="17 songs" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[152,684][616,716]" />
     </node>
     <node index="2" text="" resource-id="" class="android.widget.ImageView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[644,658][688,702]" />
    </node>
    <node index="4" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,742][720,866]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,758][124,850]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[152,768][616,840]">
      <node index="0" text="Rain on glass" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[152,768][616,808]" />
      <node index="1" text="45 songs" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[152,808][616,840]" />
     </node>
     <node index="2" text="" resource-id="" class="android.widget.ImageView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[644,782][688,826]" />
    </node>
    <node index="5" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,866][720,990]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,882][124,974]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[152,892][616,964]">
      <node index="0" text="Tempo run" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[152,892][616,932]" />
      <node index="1" text="29 songs" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[152,932][616,964]" />
     </node>
     <node index="2" text="" resource-id="" class="android.widget.ImageView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[644,906][688,950]" />
    </node>
   </node>
  </node>
  <node index="3" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[16,1008][704,1120]">
   <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,1026][108,1102]" />
   <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[128,1029][580,1099]">
    <node index="0" text="Sodium Lights" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[128,1031][308,1063]" />
    <node index="1" text="Late drive" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[128,1067][580,1099]" />
   </node>
   <node index="2" text="" resource-id="com.example.tunemoth:id/pause" class="android.widget.ImageButton" package="com.example.tunemoth" content-desc="Pause" checkable="false" checked="false" clickable="true" selected="false" bounds="[600,1020][688,1108]" />
  </node>
  <node index="4" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,1132][720,1280]">
   <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,1132][240,1256]">
    <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[66,1149][174,1205]" />
    <node index="1" text="Home" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[90,1209][150,1239]" />
   </node>
   <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[240,1132][480,1256]">
    <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[306,1149][414,1205]" />
    <node index="1" text="Search" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[326,1209][394,1239]" />
   </node>
   <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="true" selected="true" bounds="[480,1132][720,1256]">
    <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[546,1149][654,1205]" />
    <node index="1" text="Library" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[566,1209][634,1239]" />
   </node>
  </node>
 </node>
</hierarchy>
