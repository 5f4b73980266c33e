<?xml version="1.0" encoding="UTF-8"?>
<!-- A made-up registry with one example of each construct. -->
<registry>
  <types>
    <type name="void"/>
    <type name="char"/>
    <type name="uint32_t"/>
    <type name="size_t"/>
    <type name="StdVideoToyFlags"/>
    <type category="define">#define <name>VK_HEADER_VERSION</name> 7</type>
    <type category="define">#define <name>VK_HEADER_VERSION_COMPLETE</name> VK_MAKE_API_VERSION(0, 1, 1, VK_HEADER_VERSION)</type>
    <type category="define">#define <name>VK_DEFINE_HANDLE</name>(object) ...</type>
    <type category="handle"><type>VK_DEFINE_HANDLE</type>(<name>VkDevice</name>)</type>
    <type category="handle"><type>VK_DEFINE_HANDLE</type>(<name>VkPhysicalDevice</name>)</type>
    <type category="enum" name="VkResult"/>
    <type category="enum" name="VkToyFlagBits2"/>
    <type category="struct" name="VkToyInfo">
      <member values="VK_TOY"><type>VkResult</type> <name>sType</name></member>
      <member optional="true">const <type>void</type>* <name>pNext</name></member>
      <member><type>uint32_t</type> <name>nameCount</name></member>
      <member len="nameCount,null-terminated">const <type>char</type>* const* <name>ppNames</name></member>
      <member><type>uint32_t</type> <name>queueCount</name></member>
      <member len="queueCount" noautovalidity="true">const <type>uint32_t</type>* <name>pQueues</name></member>
      <member><type>size_t</type> <name>codeSize</name></member>
      <member len="latexmath:[?]" altlen="codeSize / 4">const <type>uint32_t</type>* <name>pCode</name></member>
      <member><type>char</type> <name>label</name>[<enum>VK_LABEL_SIZE</enum>]<comment>Any text [1]</comment></member>
      <member api="vulkansc"><type>uint32_t</type> <name>safetyCritical</name></member>
    </type>
    <type category="struct" name="VkToyList" returnedonly="true" structextends="VkToyInfo,VkUnused">
      <member><type>uint32_t</type> <name>toyCount</name></member>
      <member len="toyCount"><type>VkToyFlagBits2</type>* <name>pToys</name></member>
    </type>
    <type category="struct" name="VkToyListAMD" alias="VkToyList"/>
    <type category="struct" name="VkUnused"><member><type>uint32_t</type> <name>unused</name></member></type>
  </types>
  <enums name="API Constants" type="constants">
    <enum type="uint32_t" name="VK_LABEL_SIZE" value="16"/>
    <enum type="uint64_t" name="VK_WHOLE" value="(~0ULL)"/>
  </enums>
  <enums name="VkResult" type="enum"><enum name="VK_TOY" value="0"/></enums>
  <enums name="VkToyFlagBits2" type="bitmask" bitwidth="64"><enum name="VK_TOY_FAR_BIT" bitpos="63"/></enums>
  <commands>
    <command>
      <proto><type>VkResult</type> <name>vkPlay</name></proto>
      <param><type>VkDevice</type> <name>device</name></param>
      <param>const <type>VkToyInfo</type>* <name>pInfo</name></param>
      <param len="pInfo->nameCount"><type>uint32_t</type>* <name>pScores</name></param>
      <param optional="true"><type>uint32_t</type> <name>hintCount</name></param>
      <param len="hintCount">const <type>uint32_t</type>* <name>pHints</name></param>
    </command>
    <command name="vkPlayAMD" alias="vkPlay"/>
    <command>
      <proto><type>void</type> <name>vkListToysAMD</name></proto>
      <param><type>VkPhysicalDevice</type> <name>physicalDevice</name></param>
      <param><type>VkToyListAMD</type>* <name>pList</name></param>
    </command>
  </commands>
  <feature api="vulkan" name="VK_VERSION_1_0" number="1.0">
    <require><enum name="VK_WHOLE"/><type name="VkResult"/></require>
  </feature>
  <feature api="vulkan" name="VK_VERSION_1_1" number="1.1">
    <require><command name="vkPlay"/></require>
  </feature>
  <extensions>
    <extension name="VK_AMD_gpu_toy" number="3" type="device" supported="vulkan">
      <require>
        <enum name="VK_AMD_GPU_TOY_EXTENSION_NAME" value="&quot;VK_AMD_gpu_toy&quot;"/>
        <enum name="VK_ERROR_TOY_BROKEN_AMD" extends="VkResult" offset="4" dir="-"/>
        <command name="vkPlayAMD"/>
        <command name="vkListToysAMD"/>
      </require>
    </extension>
    <extension name="VK_AMD_extension_4" number="4" supported="disabled">
      <require><type name="VkUnused"/></require>
    </extension>
  </extensions>
</registry>
