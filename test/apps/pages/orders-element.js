import ElementPlus, { ElMessage, ElMessageBox } from 'element-plus';
import 'element-plus/dist/index.css';
import zhCn from 'element-plus/es/locale/lang/zh-cn';
import { createApp, reactive } from 'vue/dist/vue.esm-bundler.js';
import { CUSTOMERS, DEPARTMENTS, GOODS, REGIONS, REVIEWERS, save } from './orders.js';

const template = `
  <el-form label-width="120">
    <h2>新建采购单</h2>
    <el-form-item label="客户" required>
      <el-select-v2 v-model="order.customer" filterable :options="CUSTOMERS" />
    </el-form-item>
    <el-form-item label="收货地区"><el-cascader v-model="order.region" filterable :options="REGIONS" /></el-form-item>
    <el-form-item label="部门"><el-tree-select v-model="order.department" filterable :data="DEPARTMENTS" /></el-form-item>
    <el-form-item label="抄送"><el-tree-select v-model="order.copies" multiple show-checkbox :data="DEPARTMENTS" /></el-form-item>
    <el-form-item label="有效期">
      <el-date-picker v-model="order.period" type="daterange" value-format="YYYY-MM-DD" start-placeholder="开始日期" end-placeholder="结束日期" />
    </el-form-item>
    <el-form-item label="预付比例"><el-slider v-model="order.advance" :step="5" /></el-form-item>
    <el-form-item label="审批人">
      <el-transfer v-model="order.reviewers" :data="REVIEWERS" :titles="['可选', '已选']" />
    </el-form-item>
    <el-table :data="order.goods" row-key="name">
      <el-table-column label="商品" prop="name" />
      <el-table-column label="数量" #="{ row }"><el-input-number v-model="row.count" /></el-table-column>
      <el-table-column label="备注" #="{ row }"><el-input v-model="row.note" /></el-table-column>
      <el-table-column label="操作" #="{ $index }">
        <el-popconfirm title="确定删除吗？" @confirm="order.goods.splice($index, 1)">
          <template #reference><el-button link>删除</el-button></template>
        </el-popconfirm>
      </el-table-column>
    </el-table>
    <el-button type="primary" @click="submit">提交</el-button>
  </el-form>`;

const order = reactive({ goods: GOODS, reviewers: [] });

async function submit() {
  await ElMessageBox.confirm('确认提交采购单？', '提示');
  await save(order);
  ElMessage.success('提交成功');
}

createApp({ template, setup: () => ({ order, submit, CUSTOMERS, DEPARTMENTS, REGIONS, REVIEWERS }) })
  .use(ElementPlus, { locale: zhCn })
  .mount('#app');
