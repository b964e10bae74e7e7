<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tetraframe-replay">
    <comment>Tetraframe replay or puzzle</comment>
    <sub-class-of type="text/plain"/>
    <icon name="tetraframe"/>
    <glob pattern="*.replay"/>
    <magic priority="60">
      <match type="string" value="tetraframe replay " offset="0:256"/>
    </magic>
  </mime-type>
</mime-info>
