<?xml version="1.0" encoding="UTF-8"?>
<registry>
  <types>
    <type category="struct" name="StdVideoToyFlags">
      <member><type>uint32_t</type> <name>loud_flag</name> : 1</member>
      <member><type>uint32_t</type> <name>volume</name> : 7</member>
    </type>
  </types>
  <extensions>
    <extension name="vulkan_video_codec_av1std_decode" number="1" supported="vulkan">
      <require><type name="StdVideoToyFlags"/></require>
    </extension>
  </extensions>
</registry>
