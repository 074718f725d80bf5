<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.basketwren:id/content" class="android.widget.FrameLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,48][720,160]">
   <node index="0" text="Basketwren" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[12,77][532,131]" />
   <node index="1" text="" resource-id="" class="android.widget.ImageButton" package="com.example.basketwren" content-desc="Notifications" checkable="false" checked="false" clickable="true" selected="false" bounds="[532,60][620,148]" />
   <node index="2" text="" resource-id="com.example.basketwren:id/cart" class="android.widget.ImageButton" package="com.example.basketwren" content-desc="Cart" checkable="false" checked="false" clickable="true" selected="false" bounds="[620,60][708,148]" />
  </node>
  <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,160][720,1132]">
   <node index="0" text="" resource-id="com.example.basketwren:id/search" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,160][688,252]">
    <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,184][104,228]" />
    <node index="1" text="Search products" resource-id="" class="android.widget.EditText" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[124,160][572,252]" />
    <node index="2" text="" resource-id="" class="android.widget.ImageButton" package="com.example.basketwren" content-desc="Search by photo" checkable="false" checked="false" clickable="true" selected="false" bounds="[592,162][680,250]" />
   </node>
   <node index="1" text="" resource-id="com.example.basketwren:id/sale" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[32,276][688,443]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[68,314][404,405]">
     <node index="0" text="Weekend sale" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[68,314][404,368]" />
     <node index="1" text="Up to 40% off outdoor gear" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[68,368][404,405]" />
    </node>
    <node index="1" text="" resource-id="" class="android.widget.ImageView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[542,300][652,419]" />
   </node>
   <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,467][688,531]">
    <node index="0" text="For you" resource-id="" class="android.widget.Button" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="true" selected="true" bounds="[32,467][170,531]" />
    <node index="1" text="Shoes" resource-id="" class="android.widget.Button" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[186,467][311,531]" />
    <node index="2" text="Bags" resource-id="" class="android.widget.Button" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[327,467][437,531]" />
    <node index="3" text="Home" resource-id="" class="android.widget.Button" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[453,467][575,531]" />
    <node index="4" text="Audio" resource-id="" class="android.widget.Button" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[591,467][711,531]" />
   </node>
   <node index="3" text="" resource-id="com.example.basketwren:id/products" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,555][688,1094]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,555][350,814]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,555][350,739]" />
     <node index="1" text="Everyday trainers" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,739][350,777]" />
     <node index="2" text="$64.00" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,779][119,811]" />
    </node>
    <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[370,555][688,814]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[370,555][688,739]" />
     <node index="1" text="Canvas daypack" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[370,739][688,777]" />
     <node index="2" text="$38.50" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[370,779][457,811]" />
    </node>
    <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,834][350,1094]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,834][350,1018]" />
     <node index="1" text="Studio headphones" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,1018][350,1056]" />
     <node index="2" text="$89.00" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,1058][119,1090]" />
    </node>
    <node index="3" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[370,834][688,1094]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[370,834][688,1018]" />
     <node index="1" text="Potted rubber plant" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[370,1018][688,1056]" />
     <node index="2" text="$22.00" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[370,1058][457,1090]" />
    </node>
   </node>
  </node>
  <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,1132][720,1280]">
   <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="true" selected="true" bounds="[0,1132][180,1256]">
    <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[36,1149][144,1205]" />
    <node index="1" text="Home" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,1209][120,1239]" />
   </node>
   <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[180,1132][360,1256]">
    <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[216,1149][324,1205]" />
    <node index="1" text="Categories" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[217,1209][323,1239]" />
   </node>
   <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[360,1132][540,1256]">
    <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[396,1149][504,1205]" />
    <node index="1" text="Saved" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[420,1209][480,1239]" />
   </node>
   <node index="3" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[540,1132][720,1256]">
    <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[576,1149][684,1205]" />
    <node index="1" text="Account" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[589,1209][671,1239]" />
   </node>
  </node>
 </node>
</hierarchy>
