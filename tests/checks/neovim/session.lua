-- Does what a user would, and quits with status 0 only if all of it worked.
local function await(what, condition)
  assert(vim.wait(20000, condition, 10), "waited in vain for " .. what)
end

local function line(number)
  return vim.fn.getline(number)
end

local function diagnostic(rule)
  for _, found in ipairs(vim.diagnostic.get(0)) do
    if (found.code or found.user_data.lsp.code) == rule then
      return found
    end
  end
end

await("a diagnostic", function() return diagnostic("missing-argument") end)
local found = diagnostic("missing-argument")
assert(line(found.lnum + 1):sub(found.col + 1, found.end_col) == "start", vim.inspect(found))

vim.ui.select = function(actions, _, choose) choose(actions[1], 1) end
vim.api.nvim_win_set_cursor(0, { found.lnum + 1, found.col })
vim.lsp.buf.code_action()
await("the fix", function() return line(1):find("goto #start$") end)
await("the diagnostic to go", function() return not diagnostic("missing-argument") end)

vim.api.nvim_win_set_cursor(0, { 2, 2 })
vim.lsp.buf.rename("top")
await("the new name", function() return line(2) == "#top" end)

vim.cmd("silent write")
vim.cmd("quitall")
