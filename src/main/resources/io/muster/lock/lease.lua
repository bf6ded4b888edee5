-- One lock is one hash. It outlives its lease by a day, so that the next fencing token is above the last.
-- ARGV: operation, owner token, lease in microseconds, holder, the owner that a claim may replace. Returns 0 for no.
local operation, owner, length = ARGV[1], ARGV[2], tonumber(ARGV[3])
local time = redis.call('TIME')
local now = time[1] * 1000000 + time[2]
local lock = redis.call('HMGET', KEYS[1], 'owner', 'expires', 'fence')
local held = lock[2] and tonumber(lock[2]) > now

-- Lua would write a large number with an exponent.
local function whole(number)
  return string.format('%.0f', number)
end

local function expire(after)
  redis.call('HSET', KEYS[1], 'expires', whole(now + after))
  redis.call('PEXPIRE', KEYS[1], whole(after / 1000 + 86400000))
end

if operation == 'claim' then
  if held and lock[1] ~= ARGV[5] then
    return 0
  end
  local fence = math.max(tonumber(lock[3] or 0) + 1, now)
  redis.call('HSET', KEYS[1], 'owner', owner, 'holder', ARGV[4], 'fence', whole(fence), 'acquired', whole(now))
  expire(length)
  return fence
end
if not held or (operation ~= 'break' and lock[1] ~= owner) then
  return 0
end
if operation ~= 'check' then
  expire(length)
end
return 1
