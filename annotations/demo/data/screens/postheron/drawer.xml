<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.postheron:id/content" class="android.widget.FrameLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,48][580,1280]">
   <node index="0" text="" resource-id="" class="android.widget.ListView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[20,56][560,168]">
    <node index="0" text="" resource-id="com.example.postheron:id/account" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[20,56][560,168]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[52,72][132,152]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[160,74][456,150]">
      <node index="0" text="Personal" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[160,74][456,117]" />
      <node index="1" text="me@example.com" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[160,117][456,150]" />
     </node>
     <node index="2" text="" resource-id="" class="android.widget.ImageView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[484,90][528,134]" />
    </node>
   </node>
   <node index="1" text="" resource-id="com.example.postheron:id/folders" class="android.widget.ListView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[20,194][560,770]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="true" selected="true" bounds="[20,194][560,290]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[52,220][96,264]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[124,223][484,261]">
      <node index="0" text="Inbox" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[124,223][484,261]" />
     </node>
     <node index="2" text="2" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[512,223][528,261]" />
    </node>
    <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[20,290][560,386]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[52,316][96,360]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[124,319][528,357]">
      <node index="0" text="Starred" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[124,319][528,357]" />
     </node>
    </node>
    <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[20,386][560,482]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[52,412][96,456]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[124,415][528,453]">
      <node index="0" text="Sent" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[124,415][528,453]" />
     </node>
    </node>
    <node index="3" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[20,482][560,578]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[52,508][96,552]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[124,511][484,549]">
      <node index="0" text="Drafts" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[124,511][484,549]" />
     </node>
     <node index="2" text="3" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[512,511][528,549]" />
    </node>
    <node index="4" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[20,578][560,674]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[52,604][96,648]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[124,607][528,645]">
      <node index="0" text="Archive" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[124,607][528,645]" />
     </node>
    </node>
    <node index="5" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[20,674][560,770]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[52,700][96,744]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[124,703][528,741]">
      <node index="0" text="Trash" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[124,703][528,741]" />
     </node>
    </node>
   </node>
   <node index="2" text="Labels" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[20,770][560,837]" />
   <node index="3" text="" resource-id="" class="android.widget.ListView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[20,837][560,1125]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[20,837][560,933]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[52,863][96,907]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[124,866][528,904]">
      <node index="0" text="Receipts" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[124,866][528,904]" />
     </node>
    </node>
    <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[20,933][560,1029]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[52,959][96,1003]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[124,962][528,1000]">
      <node index="0" text="Travel" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[124,962][528,1000]" />
     </node>
    </node>
    <node index="2" text="" resource-id="com.example.postheron:id/new_label" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[20,1029][560,1125]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[52,1055][96,1099]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[124,1058][528,1096]">
      <node index="0" text="Create label" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[124,1058][528,1096]" />
     </node>
    </node>
   </node>
   <node index="4" text="" resource-id="" class="android.widget.ListView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[20,1127][560,1223]">
    <node index="0" text="" resource-id="com.example.postheron:id/settings" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[20,1127][560,1223]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[52,1153][96,1197]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[124,1156][528,1194]">
      <node index="0" text="Settings" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[124,1156][528,1194]" />
     </node>
    </node>
   </node>
  </node>
 </node>
</hierarchy>
