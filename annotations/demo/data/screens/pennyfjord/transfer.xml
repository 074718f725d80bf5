<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.pennyfjord:id/content" class="android.widget.FrameLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,160]">
   <node index="0" text="" resource-id="com.example.pennyfjord:id/close" class="android.widget.ImageButton" package="com.example.pennyfjord" content-desc="Close" checkable="false" checked="false" clickable="true" selected="false" bounds="[12,60][100,148]" />
   <node index="1" text="Move money" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[100,77][708,131]" />
  </node>
  <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,160][720,1120]">
   <node index="0" text="" resource-id="com.example.pennyfjord:id/accounts" class="android.widget.ListView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,192][688,404]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[32,192][688,297]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[64,222][108,266]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[136,208][584,281]">
      <node index="0" text="From" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[136,208][584,240]" />
      <node index="1" text="Everyday · $3,482.60" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[136,240][584,281]" />
     </node>
     <node index="2" text="" resource-id="" class="android.widget.ImageView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[612,222][656,266]" />
    </node>
    <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[32,297][688,404]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[64,329][108,373]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[136,315][584,388]">
      <node index="0" text="To" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[136,315][584,347]" />
      <node index="1" text="Holiday savings · $910.00" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[136,347][584,388]" />
     </node>
     <node index="2" text="" resource-id="" class="android.widget.ImageView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[612,329][656,373]" />
    </node>
   </node>
   <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,436][688,592]">
    <node index="0" text="Amount" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,436][688,468]" />
    <node index="1" text="$250.00" resource-id="com.example.pennyfjord:id/amount" class="android.widget.EditText" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[32,468][688,592]" />
   </node>
   <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,624][688,688]">
    <node index="0" text="$50" resource-id="" class="android.widget.Button" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[121,624][217,688]" />
    <node index="1" text="$100" resource-id="" class="android.widget.Button" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[233,624][345,688]" />
    <node index="2" text="$250" resource-id="" class="android.widget.Button" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="true" selected="true" bounds="[361,624][472,688]" />
    <node index="3" text="$500" resource-id="" class="android.widget.Button" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[488,624][599,688]" />
   </node>
   <node index="3" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,720][688,824]">
    <node index="0" text="Reference" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[54,704][178,737]" />
    <node index="1" text="Summer trip" resource-id="" class="android.widget.EditText" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[62,752][674,793]" />
   </node>
   <node index="4" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,856][688,929]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,856][297,929]">
     <node index="0" text="Repeat every month" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,856][297,897]" />
     <node index="1" text="Starting today" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,897][297,929]" />
    </node>
    <node index="1" text="" resource-id="com.example.pennyfjord:id/repeat" class="android.widget.Switch" package="com.example.pennyfjord" content-desc="" checkable="true" checked="false" clickable="true" selected="false" bounds="[596,867][688,919]" />
   </node>
  </node>
  <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,1120][720,1248]">
   <node index="0" text="Review transfer" resource-id="com.example.pennyfjord:id/review" class="android.widget.Button" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[32,1140][688,1228]" />
  </node>
 </node>
</hierarchy>
