<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.wayfennel:id/content" class="android.widget.FrameLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[52,203][668,1093]">
   <node index="0" text="Select travel date" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,247][624,280]" />
   <node index="1" text="Fri, 12 Jun" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,296][624,363]" />
   <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,397][624,485]">
    <node index="0" text="June 2026" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,422][228,460]" />
    <node index="1" text="" resource-id="com.example.wayfennel:id/month" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[428,397][624,485]">
     <node index="0" text="" resource-id="" class="android.widget.ImageButton" package="com.example.wayfennel" content-desc="Previous month" checkable="false" checked="false" clickable="true" selected="false" bounds="[428,397][516,485]" />
     <node index="1" text="" resource-id="" class="android.widget.ImageButton" package="com.example.wayfennel" content-desc="Next month" checkable="false" checked="false" clickable="true" selected="false" bounds="[536,397][624,485]" />
    </node>
   </node>
   <node index="3" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,501][624,575]">
    <node index="0" text="M" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,501][171,575]" />
    <node index="1" text="T" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[171,501][247,575]" />
    <node index="2" text="W" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[247,501][322,575]" />
    <node index="3" text="T" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[322,501][398,575]" />
    <node index="4" text="F" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[398,501][473,575]" />
    <node index="5" text="S" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[473,501][549,575]" />
    <node index="6" text="S" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[549,501][624,575]" />
   </node>
   <node index="4" text="" resource-id="com.example.wayfennel:id/days" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,591][624,961]">
    <node index="0" text="1" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[96,591][171,665]" />
    <node index="1" text="2" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[171,591][247,665]" />
    <node index="2" text="3" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[247,591][322,665]" />
    <node index="3" text="4" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[322,591][398,665]" />
    <node index="4" text="5" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[398,591][473,665]" />
    <node index="5" text="6" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[473,591][549,665]" />
    <node index="6" text="7" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[549,591][624,665]" />
    <node index="7" text="8" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[96,665][171,739]" />
    <node index="8" text="9" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[171,665][247,739]" />
    <node index="9" text="10" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[247,665][322,739]" />
    <node index="10" text="11" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[322,665][398,739]" />
    <node index="11" text="12" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="true" bounds="[398,665][473,739]" />
    <node index="12" text="13" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[473,665][549,739]" />
    <node index="13" text="14" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[549,665][624,739]" />
    <node index="14" text="15" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[96,739][171,813]" />
    <node index="15" text="16" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[171,739][247,813]" />
    <node index="16" text="17" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[247,739][322,813]" />
    <node index="17" text="18" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[322,739][398,813]" />
    <node index="18" text="19" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[398,739][473,813]" />
    <node index="19" text="20" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[473,739][549,813]" />
    <node index="20" text="21" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[549,739][624,813]" />
    <node index="21" text="22" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[96,813][171,887]" />
    <node index="22" text="23" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[171,813][247,887]" />
    <node index="23" text="24" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[247,813][322,887]" />
    <node index="24" text="25" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[322,813][398,887]" />
    <node index="25" text="26" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[398,813][473,887]" />
    <node index="26" text="27" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[473,813][549,887]" />
    <node index="27" text="28" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[549,813][624,887]" />
    <node index="28" text="29" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[96,887][171,961]" />
    <node index="29" text="30" resource-id="" class="android.widget.TextView" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[171,887][247,961]" />
   </node>
   <node index="5" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,977][624,1065]">
    <node index="0" text="Cancel" resource-id="com.example.wayfennel:id/cancel" class="android.widget.Button" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[390,977][516,1065]" />
    <node index="1" text="OK" resource-id="com.example.wayfennel:id/ok" class="android.widget.Button" package="com.example.wayfennel" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[536,977][624,1065]" />
   </node>
  </node>
 </node>
</hierarchy>
