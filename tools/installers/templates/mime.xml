<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-citybox">
    <comment>@save_kind</comment>
    <icon name="citybox"/>
    <glob pattern="*@suffix"/>
  </mime-type>
</mime-info>
