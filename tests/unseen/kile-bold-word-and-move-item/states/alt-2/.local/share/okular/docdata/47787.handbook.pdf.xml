<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE documentInfo>
<documentInfo url="/tmp/kile-livepreview.SLodrB/handbook.pdf">
 <generalInfo>
  <history>
   <current viewport="0;C2:0.499153:0.509592:1"/>
  </history>
  <views>
   <view name="PageView">
    <zoom value="0.713355" mode="1"/>
    <continuous mode="1"/>
    <viewMode mode="0"/>
    <trimMargins value="0"/>
   </view>
  </views>
 </generalInfo>
</documentInfo>
