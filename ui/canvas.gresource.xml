<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/levelwright/Levelwright">
    <file>lw-grid-layer-row.ui</file>
    <file>lw-grid-layers.ui</file>
    <file>lw-grid-legend.ui</file>
    <file>lw-grid-view.css</file>
    <file>lw-grid-view.ui</file>
    <file>lw-path-bar.ui</file>
  </gresource>
  <gresource prefix="/app/levelwright/Levelwright/icons/scalable/actions">
    <file alias="lw-brush-symbolic.svg">canvas-icons/lw-brush-symbolic.svg</file>
    <file alias="lw-erase-symbolic.svg">canvas-icons/lw-erase-symbolic.svg</file>
    <file alias="lw-fill-symbolic.svg">canvas-icons/lw-fill-symbolic.svg</file>
    <file alias="lw-half-steps-symbolic.svg">canvas-icons/lw-half-steps-symbolic.svg</file>
    <file alias="lw-mirror-x-symbolic.svg">canvas-icons/lw-mirror-x-symbolic.svg</file>
    <file alias="lw-mirror-y-symbolic.svg">canvas-icons/lw-mirror-y-symbolic.svg</file>
    <file alias="lw-numbers-symbolic.svg">canvas-icons/lw-numbers-symbolic.svg</file>
    <file alias="lw-overlay-symbolic.svg">canvas-icons/lw-overlay-symbolic.svg</file>
    <file alias="lw-rectangle-symbolic.svg">canvas-icons/lw-rectangle-symbolic.svg</file>
    <file alias="lw-select-symbolic.svg">canvas-icons/lw-select-symbolic.svg</file>
    <file alias="lw-stack-symbolic.svg">canvas-icons/lw-stack-symbolic.svg</file>
    <file alias="lw-step-back-symbolic.svg">canvas-icons/lw-step-back-symbolic.svg</file>
    <file alias="lw-step-forward-symbolic.svg">canvas-icons/lw-step-forward-symbolic.svg</file>
  </gresource>
</gresources>
