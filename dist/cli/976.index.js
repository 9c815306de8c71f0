export const id = 976;
export const ids = [976];
export const modules = {

/***/ 8976:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderPatch: () => (/* binding */ renderPatch)
/* harmony export */ });
/** Every fix that was proved, for `git apply`. Empty if there is none. */
function renderPatch({ causes = [] }) {
    return causes.map(({ fix }) => fix?.patch ?? '').join('');
}


/***/ })

};
