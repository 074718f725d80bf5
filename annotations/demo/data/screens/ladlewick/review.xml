<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.ladlewick:id/content" class="android.widget.FrameLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[52,338][668,958]">
   <node index="0" text="How did it turn out?" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,382][624,436]" />
   <node index="1" text="Your review helps other cooks." resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,464][624,502]" />
   <node index="2" text="" resource-id="com.example.ladlewick:id/stars" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,530][624,618]">
    <node index="0" text="" resource-id="" class="android.widget.ImageButton" package="com.example.ladlewick" content-desc="1 star" checkable="false" checked="false" clickable="true" selected="false" bounds="[105,530][193,618]" />
    <node index="1" text="" resource-id="" class="android.widget.ImageButton" package="com.example.ladlewick" content-desc="2 stars" checkable="false" checked="false" clickable="true" selected="false" bounds="[210,530][298,618]" />
    <node index="2" text="" resource-id="" class="android.widget.ImageButton" package="com.example.ladlewick" content-desc="3 stars" checkable="false" checked="false" clickable="true" selected="false" bounds="[316,530][404,618]" />
    <node index="3" text="" resource-id="" class="android.widget.ImageButton" package="com.example.ladlewick" content-desc="4 stars" checkable="false" checked="false" clickable="true" selected="false" bounds="[422,530][510,618]" />
    <node index="4" text="" resource-id="" class="android.widget.ImageButton" package="com.example.ladlewick" content-desc="5 stars" checkable="false" checked="false" clickable="true" selected="false" bounds="[527,530][615,618]" />
   </node>
   <node index="3" text="" resource-id="com.example.ladlewick:id/comment" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,646][624,814]">
    <node index="0" text="Tips or changes you made" resource-id="" class="android.widget.EditText" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[126,672][610,712]" />
   </node>
   <node index="4" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,842][624,930]">
    <node index="0" text="Not now" resource-id="com.example.ladlewick:id/later" class="android.widget.Button" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[322,842][467,930]" />
    <node index="1" text="Post" resource-id="com.example.ladlewick:id/post" class="android.widget.Button" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[487,842][624,930]" />
   </node>
  </node>
 </node>
</hierarchy>
