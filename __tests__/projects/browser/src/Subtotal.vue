<script setup>
const props = defineProps({ price: { default: 0 }, quantity: { default: 1 } })
const emit = defineEmits(['sum'])

function sum() {
  return props.price * props.quantity
}
emit('sum', sum())
</script>

<template>
  <p id="subtotal">{{ sum() }}</p>
</template>
