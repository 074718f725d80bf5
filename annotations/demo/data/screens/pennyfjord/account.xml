<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.pennyfjord:id/content" class="android.widget.FrameLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,48][720,160]">
   <node index="0" text="Good morning" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[12,77][620,131]" />
   <node index="1" text="" resource-id="com.example.pennyfjord:id/alerts" class="android.widget.ImageButton" package="com.example.pennyfjord" content-desc="Notifications" checkable="false" checked="false" clickable="true" selected="false" bounds="[620,60][708,148]" />
  </node>
  <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,160][720,1132]">
   <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,160][720,638]">
    <node index="0" text="" resource-id="com.example.pennyfjord:id/balance" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,160][688,403]">
     <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[68,196][652,234]">
      <node index="0" text="Everyday account" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[68,196][286,234]" />
      <node index="1" text="•••• 4821" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[544,196][652,234]" />
     </node>
     <node index="1" text="$3,482.60" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[68,262][652,329]" />
     <node index="2" text="Available balance" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[68,329][652,367]" />
    </node>
    <node index="1" text="" resource-id="com.example.pennyfjord:id/actions" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,427][688,555]">
     <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[66,427][162,555]">
      <node index="0" text="" resource-id="" class="android.widget.ImageButton" package="com.example.pennyfjord" content-desc="Send" checkable="false" checked="false" clickable="true" selected="false" bounds="[66,427][162,523]" />
      <node index="1" text="Send" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[66,523][162,555]" />
     </node>
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[230,427][326,555]">
      <node index="0" text="" resource-id="" class="android.widget.ImageButton" package="com.example.pennyfjord" content-desc="Top up" checkable="false" checked="false" clickable="true" selected="false" bounds="[230,427][326,523]" />
      <node index="1" text="Top up" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[230,523][326,555]" />
     </node>
     <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[394,427][490,555]">
      <node index="0" text="" resource-id="" class="android.widget.ImageButton" package="com.example.pennyfjord" content-desc="Bills" checkable="false" checked="false" clickable="true" selected="false" bounds="[394,427][490,523]" />
      <node index="1" text="Bills" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[394,523][490,555]" />
     </node>
     <node index="3" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[558,427][654,555]">
      <node index="0" text="" resource-id="" class="android.widget.ImageButton" package="com.example.pennyfjord" content-desc="Freeze" checkable="false" checked="false" clickable="true" selected="false" bounds="[558,427][654,523]" />
      <node index="1" text="Freeze" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[558,523][654,555]" />
     </node>
    </node>
    <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,579][688,622]">
     <node index="0" text="Recent activity" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,579][243,622]" />
     <node index="1" text="See all" resource-id="com.example.pennyfjord:id/all" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[605,582][688,620]" />
    </node>
   </node>
   <node index="1" text="" resource-id="com.example.pennyfjord:id/transactions" class="android.widget.ListView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,638][720,1086]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,638][720,750]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,654][112,734]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,658][573,731]">
      <node index="0" text="Station café" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,658][573,698]" />
      <node index="1" text="Today, 8:12" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,698][573,731]" />
     </node>
     <node index="2" text="−$4.80" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[601,675][688,713]" />
    </node>
    <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,750][720,862]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,766][112,846]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,770][519,843]">
      <node index="0" text="Salary" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,770][519,810]" />
      <node index="1" text="Yesterday" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,810][519,843]" />
     </node>
     <node index="2" text="+$2,150.00" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[547,787][688,825]" />
    </node>
    <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,862][720,974]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,878][112,958]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,882][557,955]">
      <node index="0" text="Groceries" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,882][557,922]" />
      <node index="1" text="Monday" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,922][557,955]" />
     </node>
     <node index="2" text="−$62.35" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[585,899][688,937]" />
    </node>
    <node index="3" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,974][720,1086]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,990][112,1070]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,994][557,1067]">
      <node index="0" text="Monthly rail pass" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,994][557,1034]" />
      <node index="1" text="Monday" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,1034][557,1067]" />
     </node>
     <node index="2" text="−$78.00" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[585,1011][688,1049]" />
    </node>
   </node>
  </node>
  <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,1132][720,1280]">
   <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="true" selected="true" bounds="[0,1132][180,1256]">
    <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[36,1149][144,1205]" />
    <node index="1" text="Home" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,1209][120,1239]" />
   </node>
   <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[180,1132][360,1256]">
    <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[216,1149][324,1205]" />
    <node index="1" text="Cards" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[241,1209][299,1239]" />
   </node>
   <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[360,1132][540,1256]">
    <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[396,1149][504,1205]" />
    <node index="1" text="Spending" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[404,1209][496,1239]" />
   </node>
   <node index="3" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[540,1132][720,1256]">
    <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[576,1149][684,1205]" />
    <node index="1" text="Profile" resource-id="" class="android.widget.TextView" package="com.example.pennyfjord" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[598,1209][662,1239]" />
   </node>
  </node>
 </node>
</hierarchy>
