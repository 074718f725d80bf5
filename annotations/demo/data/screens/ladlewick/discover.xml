<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.ladlewick:id/content" class="android.widget.FrameLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,48][720,160]">
   <node index="0" text="What's for dinner?" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[12,77][620,131]" />
   <node index="1" text="" resource-id="" class="android.widget.ImageButton" package="com.example.ladlewick" content-desc="Filters" checkable="false" checked="false" clickable="true" selected="false" bounds="[620,60][708,148]" />
  </node>
  <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,160][720,1132]">
   <node index="0" text="" resource-id="com.example.ladlewick:id/search" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,160][688,252]">
    <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,184][104,228]" />
    <node index="1" text="Recipes or ingredients" resource-id="" class="android.widget.EditText" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[124,160][680,252]" />
   </node>
   <node index="1" text="" resource-id="com.example.ladlewick:id/kinds" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,276][688,340]">
    <node index="0" text="Quick" resource-id="" class="android.widget.Button" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="true" selected="true" bounds="[32,276][150,340]" />
    <node index="1" text="Vegetarian" resource-id="" class="android.widget.Button" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[166,276][344,340]" />
    <node index="2" text="Soups" resource-id="" class="android.widget.Button" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[360,276][485,340]" />
    <node index="3" text="Baking" resource-id="" class="android.widget.Button" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[501,276][633,340]" />
    <node index="4" text="Salads" resource-id="" class="android.widget.Button" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[649,276][720,340]" />
   </node>
   <node index="2" text="" resource-id="com.example.ladlewick:id/featured" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,364][688,784]">
    <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,364][688,664]" />
    <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,664][688,784]">
     <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,686][395,762]">
      <node index="0" text="Roast tomato spaghetti" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,686][395,729]" />
      <node index="1" text="25 min · Easy · ★ 4.8" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,729][395,762]" />
     </node>
     <node index="1" text="" resource-id="com.example.ladlewick:id/save" class="android.widget.ImageButton" package="com.example.ladlewick" content-desc="Save" checkable="false" checked="false" clickable="true" selected="false" bounds="[592,680][680,768]" />
    </node>
   </node>
   <node index="3" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,808][688,1094]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,808][350,1094]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,808][350,1024]" />
     <node index="1" text="Crunchy green salad" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,1026][288,1058]" />
     <node index="2" text="10 min" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,1062][350,1094]" />
    </node>
    <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[370,808][688,1094]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[370,808][688,1024]" />
     <node index="1" text="Ginger noodle soup" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[370,1026][614,1058]" />
     <node index="2" text="20 min" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[370,1062][688,1094]" />
    </node>
   </node>
  </node>
  <node index="2" text="" resource-id="com.example.ladlewick:id/navigation" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,1132][720,1280]">
   <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="true" selected="true" bounds="[0,1132][180,1256]">
    <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[36,1149][144,1205]" />
    <node index="1" text="Discover" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[47,1209][133,1239]" />
   </node>
   <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[180,1132][360,1256]">
    <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[216,1149][324,1205]" />
    <node index="1" text="Saved" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[240,1209][300,1239]" />
   </node>
   <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[360,1132][540,1256]">
    <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[396,1149][504,1205]" />
    <node index="1" text="Planner" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[412,1209][488,1239]" />
   </node>
   <node index="3" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[540,1132][720,1256]">
    <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[576,1149][684,1205]" />
    <node index="1" text="List" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[612,1209][648,1239]" />
   </node>
  </node>
 </node>
</hierarchy>
