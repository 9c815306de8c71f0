import { mount } from 'svelte'
import { createApp } from 'vue'
import Fee from './Fee.svelte'
import Subtotal from './Subtotal.vue'

// biome-ignore lint/correctness/noUnusedVariables: JSX is compiled into calls of it.
const element = (tag) => document.body.appendChild(document.createElement(tag))

const query = new URLSearchParams(location.search)
const { least } = await (await fetch('http://127.0.0.1:5180')).json()
const showFee = (subtotal) => mount(Fee, { target: <div />, props: { subtotal, least } })
createApp(Subtotal, {
  price: Number(query.get('price')),
  quantity: Number(query.get('quantity')),
  onSum: showFee,
}).mount(<div />)
