-- Turns what pcall returns into one line. An error's wording is left out, since it differs.
local function show(ok, ...)
    if not ok then return "error" end
    local words = {}
    for i = 1, select("#", ...) do
        local value = select(i, ...)
        if type(value) == "string" then
            words[i] = '"' .. value:gsub("[^ -~]", function(c) return "\\" .. c:byte() end) .. '"'
        elseif value ~= value then
            words[i] = "nan"
        else
            words[i] = (type(value) == "table" or type(value) == "function") and type(value) or tostring(value)
        end
    end
    return #words == 0 and "nothing" or table.concat(words, ", ")
end

function try(case) report(show(pcall(case))) end
