<!-- Each @vue-expect-error is itself an error if the line below it compiles. -->
<script setup lang="ts">
const height = 0.4;
</script>

<template>
  <a-scene embedded renderer="antialias: true">
    <a-sea :wave-height="height" quality="low" :enabled="true" />
    <a-box solid-surface boat-hull="length: 4" @boat-collision="({ detail }) => detail.speed.toFixed(1)" />
    <!-- @vue-expect-error There is no such quality. -->
    <a-sea quality="best" />
    <!-- @vue-expect-error A speed is a number. -->
    <a-entity :boat-physics="{ maxSpeed: 'fast' }" />
    <!-- @vue-expect-error There is no such detail. -->
    <a-boat @boat-collision="({ detail }) => detail.force" />
  </a-scene>
</template>
