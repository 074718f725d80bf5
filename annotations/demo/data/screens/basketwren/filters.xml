<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.basketwren:id/content" class="android.widget.FrameLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,542][720,1280]">
   <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,578][688,666]">
    <node index="0" text="Sort and filter" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,595][276,649]" />
    <node index="1" text="Reset" resource-id="com.example.basketwren:id/reset" class="android.widget.Button" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[577,578][688,666]" />
   </node>
   <node index="1" text="" resource-id="com.example.basketwren:id/sort" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,690][688,851]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,690][688,727]">
     <node index="0" text="" resource-id="" class="android.widget.RadioButton" package="com.example.basketwren" content-desc="" checkable="true" checked="true" clickable="true" selected="false" bounds="[32,691][68,727]" />
     <node index="1" text="Most popular" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[88,690][253,727]" />
    </node>
    <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,751][688,789]">
     <node index="0" text="" resource-id="" class="android.widget.RadioButton" package="com.example.basketwren" content-desc="" checkable="true" checked="false" clickable="true" selected="false" bounds="[32,752][68,788]" />
     <node index="1" text="Price: low to high" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[88,751][301,789]" />
    </node>
    <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,813][688,851]">
     <node index="0" text="" resource-id="" class="android.widget.RadioButton" package="com.example.basketwren" content-desc="" checkable="true" checked="false" clickable="true" selected="false" bounds="[32,814][68,850]" />
     <node index="1" text="Newest first" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[88,813][238,851]" />
    </node>
   </node>
   <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,901][688,944]">
    <node index="0" text="Price" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,901][106,944]" />
    <node index="1" text="Up to $120" resource-id="" class="android.widget.TextView" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[552,904][688,942]" />
   </node>
   <node index="3" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,968][688,1028]">
    <node index="0" text="" resource-id="com.example.basketwren:id/price" class="android.widget.SeekBar" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[32,968][688,1016]" />
   </node>
   <node index="4" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,1052][688,1116]">
    <node index="0" text="In stock" resource-id="" class="android.widget.Button" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="true" selected="true" bounds="[32,1052][218,1116]" />
    <node index="1" text="On sale" resource-id="" class="android.widget.Button" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[234,1052][373,1116]" />
    <node index="2" text="Free delivery" resource-id="" class="android.widget.Button" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[389,1052][589,1116]" />
   </node>
   <node index="5" text="Show 86 results" resource-id="com.example.basketwren:id/apply" class="android.widget.Button" package="com.example.basketwren" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[32,1140][688,1228]" />
  </node>
 </node>
</hierarchy>
