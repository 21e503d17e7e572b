<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-fuzzydesk">
    <comment>FuzzyDesk project</comment>
    <comment xml:lang="es">Proyecto de FuzzyDesk</comment>
    <comment xml:lang="ru">Проект FuzzyDesk</comment>
    <icon name="fuzzydesk"/>
    <glob pattern="*.fuzzydesk"/>
  </mime-type>
</mime-info>
