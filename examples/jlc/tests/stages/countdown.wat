  (func $main (;11;) (type 11) (result i32)
    (local i32 i32)
    i32.const 3
    local.set 0
    loop ;; label = @1
      local.get 0
      i32.const 0
      i32.gt_s
      local.set 1
      local.get 1
      if (result i32) ;; label = @2
        local.get 0
        local.get 0
        i32.mul
        local.set 1
        local.get 1
        i32.const 1
        i32.add
        local.set 1
        local.get 1
        i32.const 2
        i32.ne
      else
        i32.const 0
      end
      if ;; label = @2
        local.get 0
        i32.const 1
        i32.sub
        local.set 0
        br 1 (;@1;)
      end
    end
    local.get 0
    return
    unreachable
  )
