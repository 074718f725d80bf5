<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.basketwren:id/content" class="android.widget.FrameLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,48][720,160]">
   <node index="0" text="" resource-id="com.example.basketwren:id/back" class="android.widget.ImageButton" package="com.example.basketwren" content-desc="Back" checkable="false" checked="false" clickable="true" selected="false" bounds="[12,60][100,148]" />
   <node index="1" text="" resource-id="" class="android.widget.ImageButton" package="com.example.basketwren" content-desc="Share" checkable="false" checked="false" clickable="true" selected="false" bounds="[532,60][620,148]" />
   <node index="2" text="" resource-id="com.example.basketwren:id/save" class="android.widget.ImageButton" package="com.example.basketwren" content-desc="Save" checkable="false" checked="false" clickable="true" selected="false" bounds="[620,60][708,148]" />
  </node>
  <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,160][720,1120]">
   <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.basketwren" content-desc="Product photo" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,160][688,600]" />
   <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,624][688,716]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,624][688,678]">
     <node index="0" text="Everyday trainers" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,624][339,678]" />
     <node index="1" text="$64.00" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[563,624][688,678]" />
    </node>
    <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,678][688,716]">
     <node index="0" text="★★★★☆" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,678][158,716]" />
     <node index="1" text="4.3 · 218 reviews" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[178,681][357,713]" />
    </node>
   </node>
   <node index="2" text="A light knit upper on a cushioned sole, made for long days on your feet." resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,740][688,815]" />
   <node index="3" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,839][688,883]">
    <node index="0" text="Size" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,839][93,883]" />
    <node index="1" text="Size guide" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[559,842][688,880]" />
   </node>
   <node index="4" text="" resource-id="com.example.basketwren:id/sizes" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,907][688,971]">
    <node index="0" text="38" resource-id="" class="android.widget.Button" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[32,907][120,971]" />
    <node index="1" text="39" resource-id="" class="android.widget.Button" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[136,907][224,971]" />
    <node index="2" text="40" resource-id="" class="android.widget.Button" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="true" selected="true" bounds="[240,907][328,971]" />
    <node index="3" text="41" resource-id="" class="android.widget.Button" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[344,907][432,971]" />
    <node index="4" text="42" resource-id="" class="android.widget.Button" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[448,907][536,971]" />
    <node index="5" text="43" resource-id="" class="android.widget.Button" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[552,907][640,971]" />
   </node>
   <node index="5" text="Free delivery by Friday · 30-day returns" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,995][688,1027]" />
  </node>
  <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,1120][720,1248]">
   <node index="0" text="Add to cart" resource-id="com.example.basketwren:id/add" class="android.widget.Button" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[32,1140][688,1228]" />
  </node>
 </node>
</hierarchy>
