<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.hotseat.Hotseat</id>
  <name>Hotseat</name>
  <summary@LANGUAGE@>@outside-summary@</summary>
  <developer_name>The Hotseat authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p@LANGUAGE@>@outside-description@</p>
  </description>
  <launchable type="desktop-id">Hotseat.desktop</launchable>
  <provides>
    <binary>hotseat</binary>
    <binary>hotseat-cli</binary>
    <mediatype>application/x-hotseat</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
