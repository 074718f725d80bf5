<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.postheron:id/content" class="android.widget.FrameLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,160]">
   <node index="0" text="" resource-id="com.example.postheron:id/close" class="android.widget.ImageButton" package="com.example.postheron" content-desc="Discard" checkable="false" checked="false" clickable="true" selected="false" bounds="[12,60][100,148]" />
   <node index="1" text="New message" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[100,77][532,131]" />
   <node index="2" text="" resource-id="com.example.postheron:id/attach" class="android.widget.ImageButton" package="com.example.postheron" content-desc="Attach" checkable="false" checked="false" clickable="true" selected="false" bounds="[532,60][620,148]" />
   <node index="3" text="" resource-id="com.example.postheron:id/send" class="android.widget.ImageButton" package="com.example.postheron" content-desc="Send" checkable="false" checked="false" clickable="true" selected="false" bounds="[620,60][708,148]" />
  </node>
  <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,160][720,1176]">
   <node index="0" text="" resource-id="" class="android.widget.ListView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,160][720,448]">
    <node index="0" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,160][720,256]">
     <node index="0" text="From" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,189][97,227]" />
     <node index="1" text="me@example.com" resource-id="" class="android.widget.EditText" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[125,188][616,228]" />
     <node index="2" text="" resource-id="" class="android.widget.ImageView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[644,186][688,230]" />
    </node>
    <node index="1" text="" resource-id="com.example.postheron:id/to" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,256][720,352]">
     <node index="0" text="To" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,286][63,324]" />
     <node index="1" text="design@example.org" resource-id="" class="android.widget.EditText" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[91,285][627,325]" />
     <node index="2" text="Cc" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[655,286][688,324]" />
    </node>
    <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,352][720,448]">
     <node index="0" text="Re: Agenda for Thursday" resource-id="com.example.postheron:id/subject" class="android.widget.EditText" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[32,381][688,421]" />
    </node>
   </node>
   <node index="1" text="Hi all, Could we add ten minutes for the survey results? I have attached the slides so that you can skim them first. Thanks!" resource-id="com.example.postheron:id/body" class="android.widget.EditText" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="true" selected="false" bounds="[0,450][720,970]" />
   <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,970][688,1114]">
    <node index="0" text="" resource-id="" class="android.widget.ImageView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[60,1020][104,1064]" />
    <node index="1" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[124,1007][572,1077]">
     <node index="0" text="survey-results.pdf" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[124,1009][350,1041]" />
     <node index="1" text="1.4 MB" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[124,1045][572,1077]" />
    </node>
    <node index="2" text="" resource-id="" class="android.widget.ImageButton" package="com.example.postheron" content-desc="Remove attachment" checkable="false" checked="false" clickable="true" selected="false" bounds="[592,998][680,1086]" />
   </node>
  </node>
  <node index="2" text="" resource-id="" class="android.widget.LinearLayout" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,1176][720,1248]">
   <node index="0" text="Draft saved" resource-id="" class="android.widget.TextView" package="com.example.postheron" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[32,1196][154,1228]" />
  </node>
 </node>
</hierarchy>
