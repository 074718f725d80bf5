<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.jotfern:id/content" class="android.widget.FrameLayout" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,48][720,160]">
   <node index="0" text="" resource-id="com.example.jotfern:id/back" class="android.widget.ImageButton" package="com.example.jotfern" content-desc="Back" checkable="false" checked="false" clickable="true" selected="false" bounds="[12,60][100,148]" />
   <node index="1" text="" resource-id="com.example.jotfern:id/remind" class="android.widget.ImageButton" package="com.example.jotfern" content-desc="Remind me" checkable="false" checked="false" clickable="true" selected="false" bounds="[532,60][620,148]" />
   <node index="2" text="" resource-id="com.example.jotfern:id/delete" class="android.widget.ImageButton" package="com.example.jotfern" content-desc="Delete" checkable="false" checked="false" clickable="true" selected="false" bounds="[620,60][708,148]" />
  </node>
  <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,160][720,1144]">
   <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,160][720,434]">
    <node index="0" text="Weekend trip" resource-id="" class="android.widget.EditText" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[32,176][688,246]" />
    <node index="1" text="Train leaves at 9:10. Check in after 3 and ask about bike hire." resource-id="" class="android.widget.EditText" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[32,270][688,351]" />
    <node index="2" text="To pack" resource-id="" class="android.widget.TextView" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,375][688,418]" />
   </node>
   <node index="1" text="" resource-id="com.example.jotfern:id/checklist" class="android.widget.ListView" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,434][720,914]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,434][720,530]">
     <node index="0" text="" resource-id="" class="android.widget.CheckBox" package="com.example.jotfern" content-desc="" checkable="true" checked="true" clickable="true" selected="false" bounds="[32,464][68,500]" />
     <node index="1" text="Train tickets" resource-id="" class="android.widget.TextView" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,463][248,501]" />
    </node>
    <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,530][720,626]">
     <node index="0" text="" resource-id="" class="android.widget.CheckBox" package="com.example.jotfern" content-desc="" checkable="true" checked="true" clickable="true" selected="false" bounds="[32,560][68,596]" />
     <node index="1" text="Phone charger" resource-id="" class="android.widget.TextView" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,559][277,597]" />
    </node>
    <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,626][720,722]">
     <node index="0" text="" resource-id="" class="android.widget.CheckBox" package="com.example.jotfern" content-desc="" checkable="true" checked="false" clickable="true" selected="false" bounds="[32,656][68,692]" />
     <node index="1" text="Rain jacket" resource-id="" class="android.widget.TextView" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,655][232,693]" />
    </node>
    <node index="3" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,722][720,818]">
     <node index="0" text="" resource-id="" class="android.widget.CheckBox" package="com.example.jotfern" content-desc="" checkable="true" checked="false" clickable="true" selected="false" bounds="[32,752][68,788]" />
     <node index="1" text="Walking boots" resource-id="" class="android.widget.TextView" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,751][273,789]" />
    </node>
    <node index="4" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,818][720,914]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,848][68,884]" />
     <node index="1" text="Add item" resource-id="" class="android.widget.TextView" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,847][208,885]" />
    </node>
   </node>
   <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,914][720,1010]">
    <node index="0" text="Travel" resource-id="" class="android.widget.Button" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[32,930][197,994]" />
    <node index="1" text="Friday, 7:30" resource-id="" class="android.widget.Button" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[213,930][439,994]" />
   </node>
  </node>
  <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,1144][720,1248]">
   <node index="0" text="" resource-id="com.example.jotfern:id/insert" class="android.widget.LinearLayout" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[16,1152][280,1240]">
    <node index="0" text="" resource-id="" class="android.widget.ImageButton" package="com.example.jotfern" content-desc="Add a list" checkable="false" checked="false" clickable="true" selected="false" bounds="[16,1152][104,1240]" />
    <node index="1" text="" resource-id="" class="android.widget.ImageButton" package="com.example.jotfern" content-desc="Add a picture" checkable="false" checked="false" clickable="true" selected="false" bounds="[104,1152][192,1240]" />
    <node index="2" text="" resource-id="" class="android.widget.ImageButton" package="com.example.jotfern" content-desc="Record" checkable="false" checked="false" clickable="true" selected="false" bounds="[192,1152][280,1240]" />
   </node>
   <node index="1" text="Edited 2:55" resource-id="" class="android.widget.TextView" package="com.example.jotfern" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[300,1180][596,1212]" />
   <node index="2" text="" resource-id="" class="android.widget.ImageButton" package="com.example.jotfern" content-desc="Undo" checkable="false" checked="false" clickable="true" selected="false" bounds="[616,1152][704,1240]" />
  </node>
 </node>
</hierarchy>
