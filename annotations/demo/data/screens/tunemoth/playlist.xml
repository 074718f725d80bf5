<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.tunemoth:id/content" class="android.widget.FrameLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,48][720,160]">
   <node index="0" text="" resource-id="com.example.tunemoth:id/back" class="android.widget.ImageButton" package="com.example.tunemoth" content-desc="Back" checkable="false" checked="false" clickable="true" selected="false" bounds="[12,60][100,148]" />
   <node index="1" text="" resource-id="" class="android.widget.ImageButton" package="com.example.tunemoth" content-desc="Share" checkable="false" checked="false" clickable="true" selected="false" bounds="[620,60][708,148]" />
  </node>
  <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,160][720,1248]">
   <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,160][720,440]">
    <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,176][280,424]" />
    <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[312,212][688,388]">
     <node index="0" text="Deep focus" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[312,212][688,280]" />
     <node index="1" text="Calm instrumentals for long stretches of work" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[312,280][688,355]" />
     <node index="2" text="61 songs · 4 h 12 min" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[312,355][688,388]" />
    </node>
   </node>
   <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,440][720,560]">
    <node index="0" text="Play" resource-id="com.example.tunemoth:id/play" class="android.widget.Button" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[32,456][350,544]" />
    <node index="1" text="Shuffle" resource-id="com.example.tunemoth:id/shuffle" class="android.widget.Button" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[370,456][688,544]" />
   </node>
   <node index="2" text="" resource-id="com.example.tunemoth:id/songs" class="android.widget.ListView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,560][720,1189]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,560][720,665]">
     <node index="0" text="1" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,594][48,631]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[76,576][616,649]">
      <node index="0" text="Low Tide Study" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[76,576][616,617]" />
      <node index="1" text="4:02" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[76,617][616,649]" />
     </node>
     <node index="2" text="" resource-id="" class="android.widget.ImageView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[644,590][688,634]" />
    </node>
    <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,665][720,770]">
     <node index="0" text="2" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,698][48,736]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[76,681][616,754]">
      <node index="0" text="Paper Weather" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[76,681][616,721]" />
      <node index="1" text="3:37" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[76,721][616,754]" />
     </node>
     <node index="2" text="" resource-id="" class="android.widget.ImageView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[644,695][688,739]" />
    </node>
    <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,770][720,875]">
     <node index="0" text="3" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,803][48,841]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[76,786][616,859]">
      <node index="0" text="North Window" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[76,786][616,826]" />
      <node index="1" text="5:14" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[76,826][616,859]" />
     </node>
     <node index="2" text="" resource-id="" class="android.widget.ImageView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[644,800][688,844]" />
    </node>
    <node index="3" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,875][720,980]">
     <node index="0" text="4" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,908][48,946]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[76,891][616,964]">
      <node index="0" text="Slow Machinery" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[76,891][616,931]" />
      <node index="1" text="4:48" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[76,931][616,964]" />
     </node>
     <node index="2" text="" resource-id="" class="android.widget.ImageView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[644,905][688,949]" />
    </node>
    <node index="4" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,980][720,1084]">
     <node index="0" text="5" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,1013][48,1051]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[76,996][616,1068]">
      <node index="0" text="Graphite" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[76,996][616,1036]" />
      <node index="1" text="2:56" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[76,1036][616,1068]" />
     </node>
     <node index="2" text="" resource-id="" class="android.widget.ImageView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[644,1010][688,1054]" />
    </node>
    <node index="5" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,1084][720,1189]">
     <node index="0" text="6" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,1118][48,1156]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[76,1100][616,1173]">
      <node index="0" text="After the Library" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[76,1100][616,1141]" />
      <node index="1" text="3:21" resource-id="" class="android.widget.TextView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[76,1141][616,1173]" />
     </node>
     <node index="2" text="" resource-id="" class="android.widget.ImageView" package="com.example.tunemoth" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[644,1115][688,1159]" />
    </node>
   </node>
  </node>
 </node>
</hierarchy>
