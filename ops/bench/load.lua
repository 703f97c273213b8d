-- For wrk: sends the requests that a file lists, in turn, and ends with a line of JSON.

local requests, turn = {}, 0

function init(arguments)
  for line in io.lines(arguments[1]) do
    local method, path, body = line:match("(%S+) (%S+) ?(.*)")
    local headers = { ["Content-Type"] = body ~= "" and "application/json" or nil }
    table.insert(requests, wrk.format(method, path, headers, body ~= "" and body or nil))
  end
end

function request()
  turn = turn % #requests + 1
  return requests[turn]
end

function done(summary, latency)
  local errors = 0
  for _, count in pairs(summary.errors) do
    errors = errors + count
  end
  local figures = { summary.requests, summary.duration / 1e6, errors, latency:percentile(99) / 1e3 }
  print("[" .. table.concat(figures, ", ") .. "]")
end
