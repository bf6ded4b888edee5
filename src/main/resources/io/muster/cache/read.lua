-- Returns each key's text and its milliseconds to live. A key that is not there is marked as being loaded by the caller,
-- so that other nodes wait, and so that an invalidation can call the load off by deleting the mark.
-- KEYS: the state, then the entries. ARGV: generation, mark, the mark's milliseconds.
if redis.call('HGET', KEYS[1], 'generation') ~= ARGV[1] then
  return {}
end
local found = {}
for i = 2, #KEYS do
  redis.call('SET', KEYS[i], ARGV[2], 'NX', 'PX', ARGV[3])
  table.insert(found, redis.call('GET', KEYS[i]))
  table.insert(found, tostring(redis.call('PTTL', KEYS[i])))
end
return found
