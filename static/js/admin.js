// Django gives no label to a field that is edited in a list.
for (const field of document.querySelectorAll("#result_list td :is(input, select):not([aria-label])")) {
  const cell = field.closest("td");
  const column = cell.closest("table").tHead.rows[0].cells[cell.cellIndex];
  const row = cell.parentElement.querySelector("th");
  field.ariaLabel = `${column.textContent.trim()}: ${row?.textContent ?? ""}`;
}
