<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hotseat">
    <comment@LANGUAGE@>@outside-record@</comment>
    <sub-class-of type="application/json"/>
    <icon name="hotseat"/>
    <glob pattern="*.hotseat"/>
  </mime-type>
</mime-info>
