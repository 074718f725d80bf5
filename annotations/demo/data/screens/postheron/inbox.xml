<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.postheron:id/content" class="android.widget.FrameLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[28,64][692,156]">
   <node index="0" text="" resource-id="com.example.postheron:id/menu" class="android.widget.ImageButton" package="com.example.postheron" content-desc="Open menu" checkable="false" checked="false" clickable="true" selected="false" bounds="[36,66][124,154]" />
   <node index="1" text="Search mail" resource-id="com.example.postheron:id/search" class="android.widget.EditText" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[128,64][592,156]" />
   <node index="2" text="" resource-id="" class="android.widget.ImageButton" package="com.example.postheron" content-desc="Account" checkable="false" checked="false" clickable="true" selected="false" bounds="[596,66][684,154]" />
  </node>
  <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,172][720,1132]">
   <node index="0" text="Inbox" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,172][720,239]" />
   <node index="1" text="" resource-id="com.example.postheron:id/messages" class="android.widget.ListView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,239][720,1095]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,239][720,382]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,270][112,350]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,255][614,366]">
      <node index="0" text="Design team" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,255][614,296]" />
      <node index="1" text="Agenda for Thursday" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,296][614,333]" />
      <node index="2" text="We will start with the new onboarding flow" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,333][614,366]" />
     </node>
     <node index="2" text="9:21" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[642,255][688,293]" />
    </node>
    <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,382][720,524]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,413][112,493]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,398][614,508]">
      <node index="0" text="City library" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,398][614,438]" />
      <node index="1" text="Your reservation is ready" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,438][614,476]" />
      <node index="2" text="Collect it from the front desk by Saturday" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,476][614,508]" />
     </node>
     <node index="2" text="8:05" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[642,398][688,436]" />
    </node>
    <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,524][720,667]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,556][112,636]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,540][612,651]">
      <node index="0" text="Building office" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,540][612,581]" />
      <node index="1" text="Lift maintenance" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,581][612,619]" />
      <node index="2" text="The east lift will be out of service from noon" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,619][612,651]" />
     </node>
     <node index="2" text="Mon" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[640,540][688,579]" />
    </node>
    <node index="3" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,667][720,810]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,698][112,778]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,683][612,794]">
      <node index="0" text="Wayfennel" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,683][612,724]" />
      <node index="1" text="Your train tickets" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,724][612,761]" />
      <node index="2" text="Alder Park Central to Saltmere Harbour" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,761][612,794]" />
     </node>
     <node index="2" text="Mon" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[640,683][688,721]" />
    </node>
    <node index="4" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,810][720,952]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,841][112,921]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,826][619,936]">
      <node index="0" text="Hiking club" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,826][619,866]" />
      <node index="1" text="Photos from the ridge walk" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,866][619,904]" />
      <node index="2" text="Thanks to everyone who braved the fog" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,904][619,936]" />
     </node>
     <node index="2" text="Sun" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[647,826][688,864]" />
    </node>
    <node index="5" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,952][720,1095]">
     <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,984][112,1064]" />
     <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,968][688,1079]">
      <node index="0" text="Payroll" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,968][688,1009]" />
      <node index="1" text="May payslip" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,1009][688,1047]" />
      <node index="2" text="Your payslip is attached" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[140,1047][688,1079]" />
     </node>
    </node>
   </node>
  </node>
  <node index="2" text="Compose" resource-id="com.example.postheron:id/compose" class="android.widget.Button" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[440,988][688,1100]" />
  <node index="3" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,1132][720,1280]">
   <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="true" selected="true" bounds="[0,1132][240,1256]">
    <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[66,1149][174,1205]" />
    <node index="1" text="Mail" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[99,1209][141,1239]" />
   </node>
   <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[240,1132][480,1256]">
    <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[306,1149][414,1205]" />
    <node index="1" text="Chat" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[337,1209][383,1239]" />
   </node>
   <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[480,1132][720,1256]">
    <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[546,1149][654,1205]" />
    <node index="1" text="Calendar" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[556,1209][644,1239]" />
   </node>
  </node>
 </node>
</hierarchy>
