<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.ladlewick:id/content" class="android.widget.FrameLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,48][720,160]">
   <node index="0" text="Shopping list" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[12,77][620,131]" />
   <node index="1" text="" resource-id="com.example.ladlewick:id/share" class="android.widget.ImageButton" package="com.example.ladlewick" content-desc="Share" checkable="false" checked="false" clickable="true" selected="false" bounds="[620,60][708,148]" />
  </node>
  <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,160][720,1132]">
   <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,160][720,360]">
    <node index="0" text="" resource-id="com.example.ladlewick:id/add" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,160][688,252]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,184][104,228]" />
     <node index="1" text="Add an item" resource-id="" class="android.widget.EditText" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[124,160][680,252]" />
    </node>
    <node index="1" text="2 of 7 items in the basket" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,276][688,308]" />
    <node index="2" text="" resource-id="" class="android.widget.ProgressBar" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,332][688,344]" />
   </node>
   <node index="1" text="Fruit and vegetables" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,360][720,427]" />
   <node index="2" text="" resource-id="" class="android.widget.ListView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,427][720,715]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,427][720,523]">
     <node index="0" text="" resource-id="com.example.ladlewick:id/tick" class="android.widget.CheckBox" package="com.example.ladlewick" content-desc="" checkable="true" checked="false" clickable="true" selected="false" bounds="[32,457][68,493]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,455][600,496]">
      <node index="0" text="Cherry tomatoes" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,455][600,496]" />
     </node>
     <node index="2" text="500 g" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[628,459][688,492]" />
    </node>
    <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,523][720,619]">
     <node index="0" text="" resource-id="" class="android.widget.CheckBox" package="com.example.ladlewick" content-desc="" checkable="true" checked="true" clickable="true" selected="false" bounds="[32,553][68,589]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,551][575,592]">
      <node index="0" text="Basil" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,551][575,592]" />
     </node>
     <node index="2" text="1 bunch" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[603,555][688,588]" />
    </node>
    <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,619][720,715]">
     <node index="0" text="" resource-id="" class="android.widget.CheckBox" package="com.example.ladlewick" content-desc="" checkable="true" checked="false" clickable="true" selected="false" bounds="[32,649][68,685]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,647][595,688]">
      <node index="0" text="Garlic" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,647][595,688]" />
     </node>
     <node index="2" text="1 bulb" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[623,651][688,684]" />
    </node>
   </node>
   <node index="3" text="Dairy and eggs" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,715][720,783]" />
   <node index="4" text="" resource-id="" class="android.widget.ListView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,783][720,1132]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,783][720,879]">
     <node index="0" text="" resource-id="" class="android.widget.CheckBox" package="com.example.ladlewick" content-desc="" checkable="true" checked="false" clickable="true" selected="false" bounds="[32,813][68,849]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,810][587,851]">
      <node index="0" text="Buttermilk" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,810][587,851]" />
     </node>
     <node index="2" text="400 ml" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[615,814][688,847]" />
    </node>
    <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,879][720,975]">
     <node index="0" text="" resource-id="" class="android.widget.CheckBox" package="com.example.ladlewick" content-desc="" checkable="true" checked="true" clickable="true" selected="false" bounds="[32,909][68,945]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,906][647,947]">
      <node index="0" text="Eggs" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,906][647,947]" />
     </node>
     <node index="2" text="6" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[675,910][688,943]" />
    </node>
    <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,975][720,1071]">
     <node index="0" text="" resource-id="" class="android.widget.CheckBox" package="com.example.ladlewick" content-desc="" checkable="true" checked="false" clickable="true" selected="false" bounds="[32,1005][68,1041]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,1002][600,1043]">
      <node index="0" text="Butter" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,1002][600,1043]" />
     </node>
     <node index="2" text="250 g" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[628,1006][688,1039]" />
    </node>
    <node index="3" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,1071][720,1132]">
     <node index="0" text="" resource-id="" class="android.widget.CheckBox" package="com.example.ladlewick" content-desc="" checkable="true" checked="false" clickable="true" selected="false" bounds="[32,1101][68,1132]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,1098][600,1132]">
      <node index="0" text="Hard cheese" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[96,1098][600,1132]" />
     </node>
     <node index="2" text="100 g" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[628,1102][688,1132]" />
    </node>
   </node>
  </node>
  <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,1132][720,1280]">
   <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,1132][180,1256]">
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
   <node index="3" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="true" selected="true" bounds="[540,1132][720,1256]">
    <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[576,1149][684,1205]" />
    <node index="1" text="List" resource-id="" class="android.widget.TextView" package="com.example.ladlewick" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[612,1209][648,1239]" />
   </node>
  </node>
 </node>
</hierarchy>
