<script module>
// biome-ignore lint/correctness/noUnusedVariables: The other script reads it.
const flatFee = 5
</script>

<script>
const { subtotal, least } = $props()
// biome-ignore lint/correctness/noUnusedVariables: The markup shows it.
const fee = $derived(subtotal >= least ? 0 : flatFee)
</script>

<p id="fee">{fee}</p>
