<?xml version='1.0' encoding='UTF-8'?>
<hierarchy rotation="0">
 <node index="0" text="" resource-id="com.example.stridelark:id/content" class="android.widget.FrameLayout" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[0,0][720,1280]">
  <node index="0" text="" resource-id="" class="android.widget.ProgressBar" package="com.example.stridelark" content-desc="" checkable="false" checked="false" clickable="false" selected="false" bounds="[316,604][404,692]" />
 </node>
</hierarchy>
