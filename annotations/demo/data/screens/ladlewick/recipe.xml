<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.ladlewick:id/content" class="android.widget.FrameLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.ladlewick" content-desc="Pancakes" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,420]" />
  <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,48][720,160]">
   <node index="0" text="" resource-id="com.example.ladlewick:id/back" class="android.widget.ImageButton" package="com.example.ladlewick" content-desc="Back" checkable="false" checked="false" clickable="true" selected="false" bounds="[12,60][100,148]" />
   <node index="1" text="" resource-id="com.example.ladlewick:id/save" class="android.widget.ImageButton" package="com.example.ladlewick" content-desc="Save" checkable="false" checked="false" clickable="true" selected="false" bounds="[620,60][708,148]" />
  </node>
  <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,420][720,1120]">
   <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,420][720,556]">
    <node index="0" text="Buttermilk pancakes" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,448][688,502]" />
    <node index="1" text="20 min · 310 kcal · ★ 4.7 (932)" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,502][688,540]" />
   </node>
   <node index="1" text="" resource-id="com.example.ladlewick:id/parts" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,556][720,642]">
    <node index="0" text="Ingredients" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="true" selected="true" bounds="[0,556][240,640]" />
    <node index="1" text="Steps" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[240,556][480,640]" />
    <node index="2" text="Reviews" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[480,556][720,640]" />
   </node>
   <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,642][720,742]">
    <node index="0" text="4 servings" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,673][161,711]" />
    <node index="1" text="" resource-id="com.example.ladlewick:id/servings" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[532,658][688,726]">
     <node index="0" text="" resource-id="" class="android.widget.ImageButton" package="com.example.ladlewick" content-desc="Fewer servings" checkable="false" checked="false" clickable="true" selected="false" bounds="[532,658][600,726]" />
     <node index="1" text="" resource-id="" class="android.widget.ImageButton" package="com.example.ladlewick" content-desc="More servings" checkable="false" checked="false" clickable="true" selected="false" bounds="[620,658][688,726]" />
    </node>
   </node>
   <node index="3" text="" resource-id="" class="android.widget.ListView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,742][720,1120]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,742][720,838]">
     <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,771][589,809]">
      <node index="0" text="Plain flour" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,771][589,809]" />
     </node>
     <node index="1" text="250 g" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[617,771][688,809]" />
    </node>
    <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,838][720,934]">
     <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,868][574,906]">
      <node index="0" text="Buttermilk" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,868][574,906]" />
     </node>
     <node index="1" text="400 ml" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[602,868][688,906]" />
    </node>
    <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,934][720,1030]">
     <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,964][644,1002]">
      <node index="0" text="Eggs" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,964][644,1002]" />
     </node>
     <node index="1" text="2" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[672,964][688,1002]" />
    </node>
    <node index="3" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,1030][720,1120]">
     <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,1060][605,1098]">
      <node index="0" text="Melted butter" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,1060][605,1098]" />
     </node>
     <node index="1" text="40 g" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[633,1060][688,1098]" />
    </node>
   </node>
  </node>
  <node index="3" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,1120][720,1248]">
   <node index="0" text="Add to list" resource-id="com.example.ladlewick:id/list" class="android.widget.Button" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[32,1140][352,1228]" />
   <node index="1" text="Start cooking" resource-id="com.example.ladlewick:id/cook" class="android.widget.Button" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[372,1140][688,1228]" />
  </node>
 </node>
</hierarchy>
