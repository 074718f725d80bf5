<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.basketwren:id/content" class="android.widget.FrameLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,160]">
   <node index="0" text="" resource-id="" class="android.widget.ImageButton" package="com.example.basketwren" content-desc="Back" checkable="false" checked="false" clickable="true" selected="false" bounds="[12,60][100,148]" />
   <node index="1" text="Your cart (3)" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[100,77][620,131]" />
   <node index="2" text="" resource-id="com.example.basketwren:id/clear" class="android.widget.ImageButton" package="com.example.basketwren" content-desc="Empty cart" checkable="false" checked="false" clickable="true" selected="false" bounds="[620,60][708,148]" />
  </node>
  <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,160][720,1120]">
   <node index="0" text="" resource-id="" class="android.widget.ListView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,160][720,644]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,160][720,320]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,176][160,304]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[188,185][468,295]">
      <node index="0" text="Everyday trainers" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[188,185][468,225]" />
      <node index="1" text="Size 40" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[188,225][468,258]" />
      <node index="2" text="$64.00" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[188,260][275,292]" />
     </node>
     <node index="2" text="" resource-id="com.example.basketwren:id/quantity" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[496,196][688,284]">
      <node index="0" text="" resource-id="" class="android.widget.ImageButton" package="com.example.basketwren" content-desc="Fewer" checkable="false" checked="false" clickable="true" selected="false" bounds="[496,196][584,284]" />
      <node index="1" text="1" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[584,221][600,259]" />
      <node index="2" text="" resource-id="" class="android.widget.ImageButton" package="com.example.basketwren" content-desc="More" checkable="false" checked="false" clickable="true" selected="false" bounds="[600,196][688,284]" />
     </node>
    </node>
    <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,320][720,482]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,338][160,466]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[188,347][468,457]">
      <node index="0" text="Canvas daypack" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[188,347][468,387]" />
      <node index="1" text="Red, 18 L" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[188,387][468,420]" />
      <node index="2" text="$38.50" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[188,422][275,454]" />
     </node>
     <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[496,358][688,446]">
      <node index="0" text="" resource-id="" class="android.widget.ImageButton" package="com.example.basketwren" content-desc="Fewer" checkable="false" checked="false" clickable="true" selected="false" bounds="[496,358][584,446]" />
      <node index="1" text="1" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[584,383][600,421]" />
      <node index="2" text="" resource-id="" class="android.widget.ImageButton" package="com.example.basketwren" content-desc="More" checkable="false" checked="false" clickable="true" selected="false" bounds="[600,358][688,446]" />
     </node>
    </node>
    <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,482][720,644]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,500][160,628]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[188,509][468,619]">
      <node index="0" text="Cotton cap" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[188,509][468,549]" />
      <node index="1" text="One size" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[188,549][468,582]" />
      <node index="2" text="$14.00" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[188,584][275,616]" />
     </node>
     <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[496,520][688,608]">
      <node index="0" text="" resource-id="" class="android.widget.ImageButton" package="com.example.basketwren" content-desc="Fewer" checkable="false" checked="false" clickable="true" selected="false" bounds="[496,520][584,608]" />
      <node index="1" text="1" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[584,545][600,583]" />
      <node index="2" text="" resource-id="" class="android.widget.ImageButton" package="com.example.basketwren" content-desc="More" checkable="false" checked="false" clickable="true" selected="false" bounds="[600,520][688,608]" />
     </node>
    </node>
   </node>
   <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,644][720,1083]">
    <node index="0" text="" resource-id="com.example.basketwren:id/promo" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,660][688,764]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[62,690][106,734]" />
     <node index="1" text="Promo code" resource-id="" class="android.widget.EditText" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[126,692][544,732]" />
     <node index="2" text="Apply" resource-id="" class="android.widget.Button" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[564,668][674,756]" />
    </node>
    <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,788][688,1067]">
     <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,816][660,854]">
      <node index="0" text="Subtotal" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,816][164,854]" />
      <node index="1" text="$116.50" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[558,816][660,854]" />
     </node>
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,870][660,908]">
      <node index="0" text="Delivery" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,870][158,908]" />
      <node index="1" text="Free" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[606,870][660,908]" />
     </node>
     <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,924][660,961]">
      <node index="0" text="Tax" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,924][104,961]" />
      <node index="1" text="$9.32" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[590,924][660,961]" />
     </node>
     <node index="3" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,995][660,1039]">
      <node index="0" text="Total" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,995][131,1039]" />
      <node index="1" text="$125.82" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[542,995][660,1039]" />
     </node>
    </node>
   </node>
  </node>
  <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,1120][720,1248]">
   <node index="0" text="Check out" resource-id="com.example.basketwren:id/checkout" class="android.widget.Button" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[32,1140][688,1228]" />
  </node>
 </node>
</hierarchy>
